package dev.podium.internal.scan;

import static dev.podium.internal.bytes.Swar.HIGH;
import static dev.podium.internal.bytes.Swar.LOW;
import static dev.podium.internal.bytes.Swar.ONES;

import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Zeros;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds bytes in a window of text, and gives one bit for each byte: bit {@code i} of mask {@code k} is for byte
 * {@code 64 * k + i}.
 *
 * <p>The search is a loop over words with no branch, which the JIT compiler turns into vector instructions. It does that
 * only for plain arrays that share an index, so the window is a copy. Adding {@code LOW} to seven bits sets
 * the eighth unless they are 0. That is spelled out each time, since the compiler leaves a loop with several calls scalar.
 */
final class ByteMasks {
    static final int WINDOW = 8 << 10;
    static final int MASKS = WINDOW / 64;

    private static final int WORDS = WINDOW / 8;
    private static final long LOW_NIBBLES = 0x0F * ONES;

    private final long[] text = new long[WORDS];
    private final long[] flags = new long[WORDS];
    private final long[] nonAscii = new long[WORDS];

    /** The last array that was loaded from, as words from each of its first eight bytes on. */
    private final LongBuffer[] views = new LongBuffer[8];

    private byte @Nullable [] viewed;
    private int length;
    private int words;

    /** Takes the start of a range as the window, and returns where the window ends. */
    int load(byte[] bytes, int from, int to) {
        for (int skipped = 0; bytes != viewed && skipped < views.length; skipped++) {
            views[skipped] = ByteBuffer.wrap(bytes)
                    .position(skipped)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer();
        }
        viewed = bytes;
        length = Math.min(WINDOW, to - from);
        words = (length + 7) >>> 3;
        views[from & 7].get(from >>> 3, text, 0, words);
        clearTail(text);
        return from + length;
    }

    /** Clears what lies past the window's end, up to the end of its last mask. */
    private void clearTail(long[] array) {
        if ((length & 63) != 0) {
            array[words - 1] &= -1L >>> (-length << 3);
            Arrays.fill(array, words, 8 * maskCount(), 0);
        }
    }

    /** Flags only the bytes that equal one of two ASCII bytes. */
    ByteMasks find(int a, int b) {
        flag(text, flags, words, Swar.repeat(a), Swar.repeat(b));
        clearTail(flags);
        return this;
    }

    private static void flag(long[] text, long[] flags, int words, long a, long b) {
        for (int i = 0; i < words; i++) {
            long low = text[i] & LOW;
            flags[i] = ~((((low ^ a) + LOW) & ((low ^ b) + LOW)) | text[i]) & HIGH;
        }
    }

    /** Flags only line ends, quotes and backslashes. */
    ByteMasks findQuoting() {
        flagQuoting(text, flags, words);
        clearTail(flags);
        return this;
    }

    private static void flagQuoting(long[] text, long[] flags, int words) {
        for (int i = 0; i < words; i++) {
            long low = text[i] & LOW;
            long other = ((low ^ ('"' * ONES)) + LOW)
                    & ((low ^ ('\n' * ONES)) + LOW)
                    & ((low ^ ('\r' * ONES)) + LOW)
                    & ((low ^ ('\\' * ONES)) + LOW);
            flags[i] = ~(other | text[i]) & HIGH;
        }
    }

    /** Flags only the space, tab, line feed, form feed and carriage return. */
    ByteMasks findWhiteSpace() {
        flagWhiteSpace(text, flags, words);
        clearTail(flags);
        return this;
    }

    /** The tab and the carriage return differ in one bit. */
    private static void flagWhiteSpace(long[] text, long[] flags, int words) {
        for (int i = 0; i < words; i++) {
            long low = text[i] & LOW;
            long other = ((low ^ (' ' * ONES)) + LOW)
                    & ((low ^ ('\n' * ONES)) + LOW)
                    & ((low ^ ('\f' * ONES)) + LOW)
                    & (((low | (4 * ONES)) ^ ('\r' * ONES)) + LOW);
            flags[i] = ~(other | text[i]) & HIGH;
        }
    }

    /**
     * Gives the masks of line ends and of one more byte, in one pass. A quote sets its bit in both, and so does a space if
     * that is asked for.
     */
    void findWithQuotes(byte other, boolean andSpaces, long[] lineEnds, long[] others) {
        // The space and the quote differ in one bit.
        flagWithQuotes(text, flags, words, Swar.repeat(other), andSpaces ? 2 * ONES : 0);
        clearTail(flags);
        int count = maskCount();
        interleaveHalves(flags, lineEnds, others, count);
        swapNibbles(lineEnds, others, count);
        transpose(lineEnds, count);
        transpose(others, count);
    }

    /** Bit 7 of a byte flags a line end or a quote, and bit 3 the other byte or a quote. */
    private static void flagWithQuotes(long[] text, long[] flags, int words, long other, long ignored) {
        long otherLow = other & LOW;
        for (int i = 0; i < words; i++) {
            long word = text[i];
            long low = word & LOW;
            long noQuote = (((low | ignored) ^ ('"' * ONES)) + LOW) | word;
            long noLineEnd = (((low ^ ('\n' * ONES)) + LOW) & ((low ^ ('\r' * ONES)) + LOW)) | word;
            long noOther = ((low ^ otherLow) + LOW) | (word ^ other);
            flags[i] = ((noLineEnd & noQuote & HIGH) | (noOther & noQuote & HIGH) >>> 4) ^ (HIGH | HIGH >>> 4);
        }
    }

    /** Adds the window to those that {@link #wereAscii} speaks of. */
    void noteNonAscii() {
        long[] seen = nonAscii;
        long[] window = text;
        for (int i = 0; i < words; i++) {
            seen[i] |= window[i] & HIGH;
        }
    }

    /** Returns whether the windows that were noted since the last call were all ASCII. */
    boolean wereAscii() {
        boolean ascii = Zeros.areAll(nonAscii, WORDS);
        if (!ascii) {
            Zeros.fill(nonAscii, WORDS);
        }
        return ascii;
    }

    int maskCount() {
        return (length + 63) >>> 6;
    }

    /** Packs the flags into masks. Bits past the window's end are 0. */
    void into(long[] masks) {
        interleave(flags, masks, maskCount());
        transpose(masks, maskCount());
    }

    /** The flag of byte {@code j} of word {@code k} becomes bit {@code k} of byte {@code j}. */
    private static void interleave(long[] flags, long[] masks, int count) {
        for (int mask = 0; mask < count; mask++) {
            masks[mask] = four(flags, 8 * mask) >>> 4 | four(flags, 8 * mask + 4);
        }
    }

    private static void interleaveHalves(long[] flags, long[] firstHalves, long[] secondHalves, int count) {
        for (int mask = 0; mask < count; mask++) {
            firstHalves[mask] = four(flags, 8 * mask);
            secondHalves[mask] = four(flags, 8 * mask + 4);
        }
    }

    private static long four(long[] flags, int at) {
        return flags[at] >>> 3 | flags[at + 1] >>> 2 | flags[at + 2] >>> 1 | flags[at + 3];
    }

    /** Turns the two halves of both kinds of flag into both halves of each. */
    private static void swapNibbles(long[] high, long[] low, int count) {
        for (int mask = 0; mask < count; mask++) {
            long first = high[mask];
            long second = low[mask];
            high[mask] = (first >>> 4 & LOW_NIBBLES) | (second & ~LOW_NIBBLES);
            low[mask] = (first & LOW_NIBBLES) | (second << 4 & ~LOW_NIBBLES);
        }
    }

    /** Transposing 8 by 8 bits puts them in order: these swap the corners of squares of 2, 4 and 8. */
    private static void transpose(long[] masks, int count) {
        swapBits(masks, count, 7, 0x00AA00AA00AA00AAL);
        swapBits(masks, count, 14, 0x0000CCCC0000CCCCL);
        swapBits(masks, count, 28, 0x00000000F0F0F0F0L);
    }

    private static void swapBits(long[] masks, int count, int distance, long lower) {
        for (int mask = 0; mask < count; mask++) {
            long differing = (masks[mask] ^ masks[mask] >>> distance) & lower;
            masks[mask] ^= differing ^ differing << distance;
        }
    }
}
