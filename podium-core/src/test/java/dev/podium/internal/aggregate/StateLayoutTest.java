package dev.podium.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.RandomNumbers;
import dev.podium.internal.tuple.TupleBuilder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateLayoutTest {
    private static final List<Accumulator> ALL = List.of(Accumulator.SUM, Accumulator.MIN, Accumulator.MAX);

    private final Random random = new Random(1);
    private final StateLayout layout = new StateLayout(true, ALL);

    @Test
    void noOrderOfMergingAndNoTripThroughBytesChangesAState() {
        for (int round = 0; round < 3000; round++) {
            boolean narrow = round % 3 > 0;
            List<BigDecimal> pool = Stream.generate(() -> RandomNumbers.draw(random))
                    .filter(number -> !narrow || new Decimal().set(number).big == null)
                    .limit(1 + random.nextInt(4))
                    .toList();
            List<BigDecimal> values = random.ints(1 + random.nextInt(round % 20 == 0 ? 900 : 20), 0, pool.size())
                    .mapToObj(pool::get)
                    .toList();
            States merged = mergedAtRandom(values);
            List<BigDecimal> expected = List.of(
                    values.stream().reduce(BigDecimal.ZERO, BigDecimal::add),
                    Collections.min(values),
                    Collections.max(values));
            for (int i = 0; i < ALL.size(); i++) {
                assertThat(Register.values(merged, layout.register(i))).isEqualTo(values.size());
                assertThat(Register.read(merged, layout.register(i), new Decimal())
                                .toBig())
                        .as("%s of %s", ALL.get(i), values)
                        .isEqualByComparingTo(expected.get(i));
            }
        }
    }

    private States mergedAtRandom(List<BigDecimal> values) {
        List<States> parts = new ArrayList<>();
        for (int from = 0; from < values.size(); ) {
            int to = random.nextInt(from, values.size() + 1);
            parts.add(stateOf(values.subList(from, to)));
            from = to;
        }
        while (parts.size() > 1) {
            Collections.shuffle(parts, random);
            States other = parts.remove(1);
            layout.merge(parts.get(0), 0, random.nextBoolean() ? other : throughBytes(other), 0);
        }
        return throughBytes(parts.get(0));
    }

    /** Accumulates the values, behind one that is missing. */
    private States stateOf(List<BigDecimal> values) {
        int size = values.size() + 1;
        Numbers numbers = new Numbers(size);
        numbers.scale[0] = Numbers.MISSING;
        for (int row = 1; row < size; row++) {
            numbers.set(row, new Decimal().set(values.get(row - 1)));
        }
        States state = layout.newState();
        for (int i = 0; i < ALL.size(); i++) {
            ALL.get(i).addAll(state, new int[size], layout.register(i), numbers, size);
        }
        return state;
    }

    private States throughBytes(States state) {
        TupleBuilder builder = new TupleBuilder();
        layout.write(state, 0, builder.begin());
        States copy = layout.newState();
        layout.read(builder.build(), new ByteReader(), copy);
        return copy;
    }
}
