package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/**
 * Finds bytes in a window of text, and gives one bit for each byte: bit {@code i} of mask {@code k} is for byte
 * {@code 64 * k + i}.
 *
 * <p>The search is a loop over bytes with no branch, which the JIT compiler turns into vector instructions. That is
 * three times as fast as comparing words, but the compiler does it only for very short loops whose arrays share an
 * index. So the window is a copy, and each pass looks for just two bytes.
 */
final class ByteMasks {
    static final int WINDOW = 8 << 10;
    static final int MASKS = WINDOW / 64;

    private static final byte EXACT = -1;
    private static final byte AND_NON_ASCII = 0;
    private static final byte[] NO_FLAGS = new byte[WINDOW];

    private final byte[] text = new byte[WINDOW];
    private final byte[] flags = new byte[WINDOW];
    private final byte[] moreFlags = new byte[WINDOW];
    private int length;

    /** Takes the start of a range as the window, and returns where the window ends. */
    int load(byte[] bytes, int from, int to) {
        length = Math.min(WINDOW, to - from);
        System.arraycopy(bytes, from, text, 0, length);
        return from + length;
    }

    /** Flags only the bytes that equal one of two. Both must be ASCII, or else the same. */
    ByteMasks find(int a, int b) {
        flag(text, flags, length, (byte) a, (byte) b, EXACT);
        return this;
    }

    /** Flags two more ASCII bytes. */
    ByteMasks or(int a, int b) {
        flag(text, moreFlags, length, (byte) a, (byte) b, EXACT);
        unite(flags, moreFlags, length);
        return this;
    }

    /** Returns whether the window is ASCII with no quote and no space. This and {@link #isAscii} spoil the flags. */
    boolean isBare() {
        flag(text, flags, length, (byte) '"', (byte) ' ', AND_NON_ASCII);
        return isEmpty();
    }

    /** Returns whether the window is ASCII, and for simplicity also without the bytes 0 and 1. */
    boolean isAscii() {
        flag(text, flags, length, (byte) 0, (byte) 1, AND_NON_ASCII);
        return isEmpty();
    }

    boolean isEmpty() {
        return Arrays.equals(flags, 0, length, NO_FLAGS, 0, length);
    }

    /** Returns the first flagged index from one on, or -1. Where flags are far apart, this beats masks. */
    int next(int from) {
        int distance = Arrays.mismatch(flags, from, length, NO_FLAGS, from, length);
        return distance < 0 ? -1 : from + distance;
    }

    /** Packs the flags into masks. Bits past the window's end are 0. */
    void into(long[] masks) {
        System.arraycopy(NO_FLAGS, 0, flags, length, -length & 63);
        int count = (length + 63) >>> 6;
        interleave(flags, masks, count);
        // Transposing 8 by 8 bits puts them in order: these swap the corners of squares of 2, 4 and 8.
        swapBits(masks, count, 7, 0x00AA00AA00AA00AAL);
        swapBits(masks, count, 14, 0x0000CCCC0000CCCCL);
        swapBits(masks, count, 28, 0x00000000F0F0F0F0L);
    }

    /**
     * Subtracting 1 sets a byte's top bit where it was 0, or where that bit was set before, which the last mask can undo.
     * All searches share this loop, since each such loop holds up the compiler for some 30 ms.
     */
    private static void flag(byte[] text, byte[] flags, int length, byte a, byte b, byte exact) {
        for (int i = 0; i < length; i++) {
            flags[i] = (byte) ((((text[i] ^ a) - 1) | ((text[i] ^ b) - 1)) & ~((text[i] ^ a) & exact) & 0x80);
        }
    }

    private static void unite(byte[] flags, byte[] more, int length) {
        for (int i = 0; i < length; i++) {
            flags[i] |= more[i];
        }
    }

    /** The flag of byte {@code j} of word {@code k} becomes bit {@code k} of byte {@code j}. */
    private static void interleave(byte[] flags, long[] masks, int count) {
        for (int mask = 0; mask < count; mask++) {
            int at = mask << 6;
            masks[mask] = Swar.word(flags, at) >>> 7
                    | Swar.word(flags, at + 8) >>> 6
                    | Swar.word(flags, at + 16) >>> 5
                    | Swar.word(flags, at + 24) >>> 4
                    | Swar.word(flags, at + 32) >>> 3
                    | Swar.word(flags, at + 40) >>> 2
                    | Swar.word(flags, at + 48) >>> 1
                    | Swar.word(flags, at + 56);
        }
    }

    private static void swapBits(long[] masks, int count, int distance, long lower) {
        for (int mask = 0; mask < count; mask++) {
            long differing = (masks[mask] ^ masks[mask] >>> distance) & lower;
            masks[mask] ^= differing ^ differing << distance;
        }
    }

    /** Returns a number of bits that few masks exceed, given what some masks had in all. */
    static int usualBits(int bits, int masks) {
        return Math.min(64, bits * 6 / (5 * masks + 1));
    }

    /** Appends each bit's position, four at a time and no fewer than usual, so that the loop is easy to predict. */
    static int list(long bits, int usual, int base, int[] into, int count) {
        int end = count + Long.bitCount(bits);
        int until = Math.max(end, count + usual);
        long rest = bits;
        int at = count;
        do {
            into[at] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            into[at + 1] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            into[at + 2] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            into[at + 3] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            at += 4;
        } while (at < until);
        return end;
    }
}
