package dev.podium.internal.table;

import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;

/**
 * A batch of keys in two words each, as a {@link KeyTable} compares them.
 *
 * <pre>
 * a key of up to 15 bytes   bytes 0-7 | bytes 8-14, length + 1
 * a longer key              hash      | all ones (32 bits), length, sign
 * </pre>
 */
public final class PackedKeys {
    public static final int SHORT = 15;

    /** Where a table keeps the address of a long key. No address has all bits set. */
    static final long ADDRESS_BITS = 0xFFFFFFFFL;

    private static final long[] FIRST_BITS = new long[SHORT + 1];
    private static final long[] SECOND_BITS = new long[SHORT + 1];

    static {
        for (int length = 0; length <= SHORT; length++) {
            FIRST_BITS[length] = Swar.prefix(-1, Math.min(8, length));
            SECOND_BITS[length] = Swar.prefix(-1, Math.max(0, length - 8));
        }
    }

    public final long[] firsts = new long[Batch.CAPACITY];
    public final long[] seconds = new long[Batch.CAPACITY];

    /** Packs keys, but leaves the hashes of long ones to the caller. Returns whether all are short. */
    public boolean pack(byte[] bytes, Cells keys, int count) {
        int lengths = unionOfLengths(keys.from, keys.to, count);
        if (lengths < 8) {
            packOneWord(bytes, keys.from, keys.to, count);
        } else {
            packTwoWords(bytes, keys.from, keys.to, count);
        }
        if (lengths > SHORT) {
            markLong(keys.from, keys.to, count);
        }
        return lengths <= SHORT;
    }

    private static int unionOfLengths(int[] from, int[] to, int count) {
        int lengths = 0;
        for (int i = 0; i < count; i++) {
            lengths |= to[i] - from[i];
        }
        return lengths;
    }

    private void packOneWord(byte[] bytes, int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            int length = to[i] - from[i];
            firsts[i] = Swar.word(bytes, from[i]) & ~(-1L << (length << 3));
            seconds[i] = withLength(0, length);
        }
    }

    private void packTwoWords(byte[] bytes, int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            firsts[i] = first(bytes, from[i], to[i]);
            seconds[i] = shortSecond(bytes, from[i], to[i] - from[i]);
        }
    }

    private void markLong(int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            int length = to[i] - from[i];
            long isLong = ((long) SHORT - length) >> 63;
            seconds[i] = (seconds[i] & ~isLong) | (longSecond(length) & isLong);
        }
    }

    static long first(byte[] bytes, int from, int to) {
        return Swar.word(bytes, from) & firstBits(to - from);
    }

    static long second(byte[] bytes, int from, int to) {
        int length = to - from;
        return length > SHORT ? longSecond(length) : shortSecond(bytes, from, length);
    }

    private static long shortSecond(byte[] bytes, int from, int length) {
        return withLength(Swar.word(bytes, from + 8) & secondBits(length), length);
    }

    private static long longSecond(int length) {
        return Long.MIN_VALUE | (long) length << 32 | ADDRESS_BITS;
    }

    /** Returns the bits of the first word that the text of a short key takes. */
    public static long firstBits(int length) {
        return FIRST_BITS[length & SHORT];
    }

    public static long secondBits(int length) {
        return SECOND_BITS[length & SHORT];
    }

    public static long withLength(long secondText, int length) {
        return secondText | (length + 1L) << 56;
    }

    public static int shortLength(long second) {
        return (int) (second >>> 56) - 1;
    }

    static int longLength(long second) {
        return (int) (second << 1 >>> 33);
    }
}
