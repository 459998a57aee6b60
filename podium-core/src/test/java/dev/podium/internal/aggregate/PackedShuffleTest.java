package dev.podium.internal.aggregate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.exchange.CombiningExchange;
import dev.podium.internal.exchange.PageStore;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.SharedFloors;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Groups that travel as records, words, tuples or whole tables, against sums in a map. */
class PackedShuffleTest {
    private static final int PARTITIONS = 7;
    private static final long[] ROWS = {1, 1, 1, 2, 4095, 4096, 1L << 40};
    private static final long[] SUMS = {
        0, 1, -1, 995, (1L << 41) - 1, 1L << 41, -(1L << 41), -(1L << 41) - 1, Long.MAX_VALUE
    };

    private record Totals(long rows, long values, BigDecimal sum) {
        Totals plus(Totals other) {
            return new Totals(
                    rows + other.rows, values + other.values, sum.add(other.sum).stripTrailingZeros());
        }
    }

    private final Random random = new Random(4);
    private final Map<String, Totals> expected = new HashMap<>();

    @ParameterizedTest
    @CsvSource({"false, 128, 4000", "false, 16384, 9000000", "true, 128, 4000", "true, 16384, 9000000"})
    void eachKeyComesOutOnceWithItsTotals(boolean sums, int pageBytes, long memory) {
        StateLayout layout = new StateLayout(false, sums ? List.of(Accumulator.SUM) : List.of());
        Task task = task(memory);
        CombiningExchange exchange = exchange(layout, pageBytes, task);
        GroupSink in = new GroupTuples(layout, exchange.writer(task));
        for (int longest : new int[] {0, 3, 7, 8, 2, 15, 9, 17, 140, 15}) {
            send(layout, in, longest);
        }
        in.finish();

        assertThat(read(exchange, layout, task)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "table table table, false",
        "table table pages, true",
        "pages table table, true",
        "table pages table, true"
    })
    void smallTablesMeetEachOtherAndPagesInAnyOrder(String ways, boolean shuffled) {
        StateLayout layout = new StateLayout(false, List.of(Accumulator.SUM));
        Task task = task(9_000_000);
        CombiningExchange exchange = exchange(layout, 128, task);
        for (String way : ways.split(" ", 0)) {
            GroupSink writer = new GroupTuples(layout, exchange.writer(task));
            GroupSink in = way.equals("table") ? new PartialGroups(layout, task, writer) : writer;
            send(layout, in, 7);
            send(layout, in, 140);
            in.finish();
        }

        assertThat(IntStream.range(0, PARTITIONS).anyMatch(partition -> exchange.bytes(partition) > 0))
                .isEqualTo(shuffled);
        assertThat(read(exchange, layout, task)).isEqualTo(expected);
    }

    private static Task task(long memory) {
        return new Task(memory, new KeyHash(1), false, new Tally(), new Halt(), new SharedFloors());
    }

    private static CombiningExchange exchange(StateLayout layout, int pageBytes, Task task) {
        PageStore store = new PageStore(new PageStore.Pool(Long.MAX_VALUE, pageBytes, Path.of("unused")));
        return new CombiningExchange(layout, PARTITIONS, 3, store, task.halt);
    }

    private static Map<String, Totals> read(CombiningExchange exchange, StateLayout layout, Task task) {
        Map<String, Totals> actual = new HashMap<>();
        TupleSink out = new TupleGroups(layout, (key, from, to, states, at) -> {
            Totals earlier = actual.put(new String(key, from, to - from, UTF_8), totalsOf(layout, states, at));
            assertThat(earlier).isNull();
        });
        IntStream.range(0, PARTITIONS).forEach(exchange.reader(task, out));
        return actual;
    }

    private void send(StateLayout layout, GroupSink in, int longest) {
        int count = 600;
        ByteBuf bytes = new ByteBuf();
        Cells keys = new Cells();
        int[] places = new int[count];
        States states = new States(new long[count * layout.width]);
        for (int row = 0; row < count; row++) {
            int length = random.nextInt(longest + 1);
            String key = ("\0a\0".substring(random.nextInt(3)) + "b".repeat(length)).substring(0, length);
            keys.set(row, bytes.size, bytes.size + length);
            bytes.add(key);
            places[row] = row * layout.width;
            drawState(layout, states, places[row]);
            expected.merge(key, totalsOf(layout, states, places[row]), Totals::plus);
        }
        in.acceptAll(bytes.bytes, keys, count, states, places);
    }

    private void drawState(StateLayout layout, States states, int at) {
        long rows = ROWS[random.nextInt(ROWS.length)];
        long values = random.nextInt(5) == 0 ? rows - 1 : rows;
        states.words[at] = rows;
        if (layout.width > 1 && values > 0) {
            BigDecimal sum = BigDecimal.valueOf(
                    SUMS[random.nextInt(SUMS.length)], random.nextInt(9) == 0 ? random.nextInt(39) : 2);
            Register.write(states, at + 1, new Decimal().set(sum), values);
        }
    }

    private static Totals totalsOf(StateLayout layout, States states, int at) {
        return layout.width == 1
                ? new Totals(states.words[at], 0, BigDecimal.ZERO)
                : new Totals(
                        states.words[at],
                        Register.values(states, at + 1),
                        Register.read(states, at + 1, new Decimal()).toBig().stripTrailingZeros());
    }
}
