package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteMasksTest {
    private static final byte[] ALPHABET = {
        'a', ',', '\n', '\r', ' ', '"', '!', '#', 0, (byte) 0x80, (byte) 0xAC, (byte) 0xA2
    };

    @Test
    void agreesWithLookingAtEachByte() {
        Random random = new Random(5);
        ByteMasks masks = new ByteMasks();
        long[] bits = new long[ByteMasks.MASKS];
        for (int round = 0; round < 600; round++) {
            byte[] text = new byte[1 + random.nextInt(round % 10 == 0 ? 2 * ByteMasks.WINDOW : 20)];
            for (int i = 0; i < text.length; i++) {
                text[i] = ALPHABET[random.nextInt(round % 2 == 0 ? 4 : ALPHABET.length)];
            }
            int from = random.nextInt(text.length);
            int to = masks.load(text, from, text.length);
            byte wanted = ALPHABET[random.nextInt(ALPHABET.length)];
            masks.find(wanted, wanted).or('\n', '\r').into(bits);

            BitSet expected = new BitSet();
            for (int i = from; i < to; i++) {
                expected.set(i - from, text[i] == wanted || text[i] == '\n' || text[i] == '\r');
            }
            assertThat(to).isEqualTo(Math.min(text.length, from + ByteMasks.WINDOW));
            assertThat(BitSet.valueOf(Arrays.copyOf(bits, (to - from + 63) / 64)))
                    .isEqualTo(expected);
            int start = random.nextInt(to - from + 1);
            assertThat(masks.next(start)).isEqualTo(expected.nextSetBit(start));
            assertThat(masks.isAscii()).isEqualTo(IntStream.range(from, to).allMatch(i -> text[i] > 1));
            assertThat(masks.isBare())
                    .isEqualTo(
                            IntStream.range(from, to).allMatch(i -> text[i] >= 0 && text[i] != ' ' && text[i] != '"'));
        }
    }
}
