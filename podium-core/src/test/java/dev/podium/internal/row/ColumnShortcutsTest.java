package dev.podium.internal.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.text.TextFunction;
import dev.podium.internal.text.TimePart;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shortcuts that work a column at a time, against their cell-by-cell twins. */
class ColumnShortcutsTest {
    private static final MissingValues MISSING = new MissingValues(List.of());

    private final Random random = new Random(11);

    @Test
    void rememberedTimesEqualFreshOnes() {
        for (String unit : List.of("year", "month", "date", "hour")) {
            Call call = Call.of(Call.Kind.TIME, unit, List.of());
            RecentTimes remembering = new RecentTimes(call.timeUnit());
            TimePart speller = new TimePart(call.timeUnit());
            TextFunction plain = call.open();
            for (int round = 0; round < 300; round++) {
                int kinds = 1 + random.nextInt(7);
                List<String> texts =
                        Stream.generate(() -> time(kinds)).limit(100).toList();
                ByteBuf data = new ByteBuf();
                Cells times = new Cells();
                int[] codes = new int[texts.size()];
                for (int row = 0; row < texts.size(); row++) {
                    times.set(row, data.size, data.size + texts.get(row).length());
                    data.add(texts.get(row));
                }

                boolean allTimes = remembering.read(data.bytes, times, texts.size(), codes);
                assertThat(allTimes).isEqualTo(IntStream.of(codes).allMatch(code -> code != TimePart.NONE));
                assertThat(IntStream.of(codes).mapToObj(code -> spelling(speller, code)))
                        .containsExactlyElementsOf(
                                texts.stream().map(text -> result(plain, text)).toList());
            }
        }
    }

    private static String spelling(TimePart speller, int code) {
        ByteBuf text = new ByteBuf();
        speller.spell(code, text);
        return text.text(0, text.size);
    }

    private String time(int kinds) {
        return switch (random.nextInt(kinds)) {
            case 0 -> Long.toString(999_000_000L + random.nextInt(2_000_000));
            case 1 -> Long.toString(random.nextLong(10_000_000_000L));
            case 2 -> "0" + (170_000_000 + random.nextInt(500_000));
            case 3 -> "2024/" + random.nextInt(14) + "/1 " + random.nextInt(25) + ":30";
            case 4 ->
                List.of("", "NA", "20240105", "1700000000123", "170000000x").get(random.nextInt(5));
            default -> (1990 + random.nextInt(40)) + "-" + random.nextInt(14) + "-" + random.nextInt(33);
        };
    }

    private static String result(TextFunction function, String text) {
        ByteBuf bytes = ByteBuf.of(text);
        Pieces out = new Pieces();
        function.apply(bytes.bytes, 0, bytes.size, out);
        return out.count() == 0 ? "" : out.text(0);
    }

    @Test
    void numberFiltersKeepWhatBigDecimalWould() {
        for (int round = 0; round < 400; round++) {
            int scale = random.nextInt(9);
            List<String> cells = Stream.generate(() -> number(random.nextInt(8) == 0 ? random.nextInt(9) : scale))
                    .limit(200)
                    .toList();
            BigDecimal value = round % 20 == 0 ? new BigDecimal("-1e30") : new BigDecimal(number(random.nextInt(9)));
            Comparison comparison = List.of(
                            Comparison.LESS, Comparison.AT_MOST, Comparison.GREATER, Comparison.AT_LEAST)
                    .get(round % 4);
            Batch batch = new Batch(new ByteBuf(), 1, (file, offset, severity, problem) -> {
                throw new AssertionError(problem);
            });
            for (String cell : cells) {
                batch.cells(0).set(batch.size++, batch.data.size, batch.data.size + cell.length());
                batch.data.add(cell);
            }
            NumberColumn column = new NumberColumn(List.of(NumberStyle.POINT), MISSING, "v");

            new NumberFilter(new Filter(0, null, comparison, "", value, column), value).accept(batch);
            batch.compact();

            assertThat(IntStream.range(0, batch.size)
                            .mapToObj(row -> batch.data.text(batch.cells(0).from[row], batch.cells(0).to[row])))
                    .containsExactlyElementsOf(cells.stream()
                            .filter(cell -> comparison.holds(new BigDecimal(cell).compareTo(value)))
                            .toList());
        }
    }

    private String number(int scale) {
        BigInteger digits = new BigInteger(random.nextInt(10) == 0 ? random.nextInt(80) : 3, random);
        BigDecimal value =
                new BigDecimal(random.nextInt(10) == 0 ? digits.negate() : digits, random.nextBoolean() ? 0 : scale);
        return value.setScale(scale).toPlainString();
    }
}
