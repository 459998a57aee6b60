package dev.podium.internal.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BytesTest {
    private final Random random = new Random(1);

    @Test
    void varintsOfEveryLengthAreReadBack() {
        long[] values = IntStream.range(0, 64)
                .mapToLong(bit -> 1L << bit)
                .flatMap(power -> LongStream.of(power - 1, power, -power, random.nextLong() & (power - 1)))
                .toArray();
        ByteBuf out = new ByteBuf(0);
        for (long value : values) {
            Varint.put(out, value);
            Varint.put(out, Varint.zigzag(value));
        }
        ByteReader in = new ByteReader().reset(out.bytes, 0);
        for (long value : values) {
            assertThat(in.varint()).isEqualTo(value);
            assertThat(in.signedVarint()).isEqualTo(value);
        }
        assertThat(in.at).isEqualTo(out.size);
    }

    @Test
    void everyFlagIsRightWhateverItsNeighbours() {
        for (int round = 0; round < 20_000; round++) {
            int wanted = random.nextInt(256);
            int limit = wanted % 129;
            long word = Swar.repeat(wanted) ^ (random.nextLong() & Swar.repeat(round % 2 == 0 ? 0x81 : 0xFF));
            long equal = 0;
            long below = 0;
            for (int i = 0; i < 8; i++) {
                long b = word >>> (8 * i) & 0xFF;
                equal |= b == wanted ? 0x80L << (8 * i) : 0;
                below |= b < limit ? 0x80L << (8 * i) : 0;
            }
            assertThat(Swar.equal(word, Swar.repeat(wanted))).isEqualTo(equal);
            assertThat(Swar.below(word, limit)).isEqualTo(below);
        }
    }

    @Test
    void rangesIgnoreWhatLiesBehindThem() {
        for (int round = 0; round < 20_000; round++) {
            byte[] a = ByteBuf.of(RandomKeys.draw(random)).bytes;
            byte[] b = ByteBuf.of(RandomKeys.draw(random)).bytes;
            int aTo = random.nextInt(20);
            int bTo = random.nextBoolean() ? aTo : random.nextInt(20);
            int order = Integer.signum(Arrays.compareUnsigned(a, 0, aTo, b, 0, bTo));
            assertThat(Integer.signum(Swar.compare(a, 0, aTo, b, 0, bTo))).isEqualTo(order);
            assertThat(Swar.same(a, 0, aTo, b, 0, bTo)).isEqualTo(order == 0);
            assertThat(Swar.isAscii(a, 0, aTo))
                    .isEqualTo(IntStream.range(0, aTo).allMatch(i -> a[i] >= 0));
            assertThat(Swar.indexOf(a, 0, aTo, 'a'))
                    .isEqualTo(IntStream.range(0, aTo)
                            .filter(i -> a[i] == 'a')
                            .findFirst()
                            .orElse(aTo));
        }
    }

    @Test
    void everyByteOfAKeyOfAnyLengthMovesItsHash() {
        KeyHash hash = new KeyHash(1);
        for (int length = 1; length <= 40; length++) {
            for (int at = 0; at < length; at++) {
                byte[] key = new ByteBuf(length).bytes;
                long[] hashes = new long[256];
                for (int b = 0; b < hashes.length; b++) {
                    key[at] = (byte) b;
                    hashes[b] = hash.of(key, 0, length);
                }
                assertThat(LongStream.of(hashes).distinct().count())
                        .as("byte %d of %d", at, length)
                        .isEqualTo(256);
            }
        }
    }
}
