package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteMasksTest {
    private static final byte[] ALPHABET = {
        'a',
        ',',
        '\n',
        '\r',
        ' ',
        '"',
        '!',
        '#',
        '\\',
        (byte) 0xDC,
        '\t',
        11,
        '\f',
        8,
        14,
        0,
        (byte) 0x80,
        (byte) 0xAC,
        (byte) 0xA2,
        (byte) 0x8A,
        (byte) 0xA0
    };

    private final Random random = new Random(5);
    private final ByteMasks masks = new ByteMasks();
    private final long[] bits = new long[ByteMasks.MASKS];
    private byte[] window;

    private void loadSomeText(int round) {
        int length = 1 + random.nextInt(round % 10 == 0 ? 2 * ByteMasks.WINDOW : 150);
        byte[] text = new byte[length + ByteBuf.SLACK];
        for (int i = 0; i < text.length; i++) {
            text[i] = ALPHABET[random.nextInt(round % 3 == 0 && i < length ? 4 : ALPHABET.length)];
        }
        int from = random.nextInt(length);
        int to = masks.load(text, from, length);
        assertThat(to).isEqualTo(Math.min(length, from + ByteMasks.WINDOW));
        window = Arrays.copyOfRange(text, from, to);
    }

    private int[] where(IntPredicate wanted) {
        return IntStream.range(0, window.length)
                .filter(i -> wanted.test(window[i]))
                .toArray();
    }

    private int[] positions(long[] found) {
        return BitSet.valueOf(Arrays.copyOf(found, masks.maskCount())).stream().toArray();
    }

    @Test
    void findsWhatLookingAtEachByteDoes() {
        for (int round = 0; round < 400; round++) {
            loadSomeText(round);
            masks.findWhiteSpace().into(bits);
            assertThat(positions(bits)).isEqualTo(where(b -> PieceScanner.isSpace((byte) b)));
            masks.findQuoting().into(bits);
            assertThat(positions(bits)).isEqualTo(where(b -> "\n\r\"\\".indexOf(b) >= 0));
            masks.find('\n', 0).into(bits);
            assertThat(positions(bits)).isEqualTo(where(b -> b == '\n' || b == 0));
            masks.noteNonAscii();
            assertThat(masks.wereAscii()).isEqualTo(where(b -> b < 0).length == 0);
        }
    }

    @Test
    void quotesShowInBothMasks() {
        long[] others = new long[ByteMasks.MASKS];
        for (int round = 0; round < 400; round++) {
            loadSomeText(round);
            byte other = ALPHABET[random.nextInt(ALPHABET.length)];
            boolean andSpaces = random.nextBoolean();
            IntPredicate both = b -> b == '"' || (andSpaces && b == ' ');
            masks.findWithQuotes(other, andSpaces, bits, others);
            assertThat(positions(bits)).isEqualTo(where(both.or(b -> b == '\n' || b == '\r')));
            assertThat(positions(others)).isEqualTo(where(both.or(b -> b == other)));
        }
    }

    @Test
    void bitsAreListedInOrderWhateverWasUsualBefore() {
        BitPositions list = new BitPositions();
        for (int round = 0; round < 400; round++) {
            int count = random.nextInt(6);
            int density = 1 + random.nextInt(round % 2 == 0 ? 3 : 20);
            BitSet set = new BitSet();
            IntStream.range(0, 64 * count).forEach(bit -> set.set(bit, random.nextInt(density) == 0));
            int[] into = new int[2 + set.cardinality() + BitPositions.SLACK];
            int end = list.list(Arrays.copyOf(set.toLongArray(), count), count, 100, into, 2);
            assertThat(Arrays.copyOfRange(into, 2, end))
                    .isEqualTo(set.stream().map(bit -> bit + 100).toArray());
        }
    }
}
