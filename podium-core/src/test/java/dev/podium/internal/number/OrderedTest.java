package dev.podium.internal.number;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderedTest {
    private record Quotient(BigDecimal above, BigDecimal below) {}

    private final Random random = new Random(1);

    @Test
    void counts() {
        List<Long> counts = random.longs(200)
                .map(n -> n >>> 1 >>> random.nextInt(64))
                .boxed()
                .toList();
        assertSameOrder(counts, Long::compare, Ordered::putCount);
        for (long count : counts) {
            assertThat(Ordered.readCount(new ByteReader().reset(code(count, Ordered::putCount).bytes, 0)))
                    .isEqualTo(count);
        }
    }

    @Test
    void numbers() {
        List<BigDecimal> numbers =
                Stream.generate(() -> RandomNumbers.draw(random)).limit(400).toList();
        assertSameOrder(numbers, BigDecimal::compareTo, OrderedTest::putNumber);
        for (BigDecimal number : numbers) {
            ByteBuf code = code(number, OrderedTest::putNumber);
            assertThat(Ordered.readNumber(code.bytes, 0, code.size)).isEqualByComparingTo(number);
        }
    }

    @Test
    void shortNumbersGetTheCodeOfTheirText() {
        for (int round = 0; round < 20_000; round++) {
            long digits = 1 + random.nextLong(Decimal.powerOfTen(1 + round % 8) - 1);
            long unscaled = digits * Decimal.powerOfTen(random.nextInt(8 - round % 8));
            BigDecimal number = BigDecimal.valueOf(unscaled, random.nextInt(Decimal.MAX_SCALE + 1));
            ByteBuf quick = new ByteBuf(0);
            Ordered.putShortNumber(unscaled, number.scale(), quick);
            ByteBuf plain = code(number, OrderedTest::putNumber);
            assertThat(Arrays.copyOf(quick.bytes, quick.size))
                    .as("%s", number)
                    .isEqualTo(Arrays.copyOf(plain.bytes, plain.size));
        }
    }

    @Test
    void quotients() {
        Stream<Quotient> small = Stream.generate(() -> new Quotient(
                BigDecimal.valueOf(random.nextInt(-9, 10), random.nextInt(2)), new BigDecimal(random.nextInt(1, 9))));
        Stream<Quotient> large = Stream.generate(() -> new Quotient(
                        RandomNumbers.draw(random), RandomNumbers.draw(random).abs()))
                .filter(q -> q.below().signum() > 0);
        BigDecimal factor = new BigDecimal("98765432109876543210.5");
        List<Quotient> quotients = Stream.concat(small.limit(80), large.limit(80))
                .flatMap(q -> Stream.of(
                        q,
                        new Quotient(q.above().multiply(factor), q.below().multiply(factor)),
                        new Quotient(q.above().add(new BigDecimal("1e-60")), q.below())))
                .toList();
        assertSameOrder(
                quotients,
                (a, b) -> a.above().multiply(b.below()).compareTo(b.above().multiply(a.below())),
                (q, out) -> OrderedQuotient.write(new Decimal().set(q.above()), new Decimal().set(q.below()), out));
    }

    @Test
    void keys() {
        List<String> sorted = List.of(
                "-10",
                "-2.5",
                "-0",
                "0",
                "0.0",
                "0.05",
                "007",
                "7",
                "7.0",
                "10",
                "",
                "\0",
                "+1",
                "-",
                ".5",
                "1e3",
                "5.",
                "a",
                "a\0",
                "a\1",
                "abcdefgh",
                "abcdefghi",
                "\uff21",
                "𠮷");
        assertSameOrder(sorted, Comparator.comparing(sorted::indexOf), (key, out) -> {
            ByteBuf text = ByteBuf.of(key);
            Ordered.putKey(text.bytes, 0, text.size, out);
        });
    }

    private static void putNumber(BigDecimal number, ByteBuf out) {
        ByteBuf text = ByteBuf.of(number.toPlainString());
        Ordered.putNumber(text.bytes, 0, text.size, out);
    }

    /** Unequal values must differ before either code ends, or the codes could not be joined or inverted. */
    private static <T> void assertSameOrder(List<T> values, Comparator<T> order, BiConsumer<T, ByteBuf> put) {
        List<ByteBuf> codes = values.stream().map(value -> code(value, put)).toList();
        for (int i = 0; i < values.size(); i++) {
            for (int j = 0; j < i; j++) {
                int shared = Math.min(codes.get(i).size, codes.get(j).size);
                int actual = Arrays.compareUnsigned(codes.get(i).bytes, 0, shared, codes.get(j).bytes, 0, shared);
                assertThat(Integer.signum(actual))
                        .as("%s, %s", values.get(i), values.get(j))
                        .isEqualTo(Integer.signum(order.compare(values.get(i), values.get(j))));
            }
        }
    }

    private static <T> ByteBuf code(T value, BiConsumer<T, ByteBuf> put) {
        ByteBuf out = new ByteBuf();
        put.accept(value, out);
        return out;
    }
}
