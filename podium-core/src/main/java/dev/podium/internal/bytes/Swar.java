package dev.podium.internal.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Eight bytes in one {@code long}, first byte lowest. A <em>flag word</em> has 0x80 in each byte that passed a test.
 *
 * <p>Methods that take a range may read up to {@link ByteBuf#SLACK} bytes past its end.
 */
public final class Swar {
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH = 0x8080808080808080L;
    public static final long LOW = ~HIGH;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Swar() {}

    /**
     * The assertions make this and {@link #putWord} too long for the JVM's first compiler to inline. It would count each of
     * the dozen calls within the handle, and loops would crawl until the second compiler came to them.
     */
    public static long word(byte[] bytes, int at) {
        assert at >= 0 && at <= bytes.length - Long.BYTES : at;
        return (long) LONGS.get(bytes, at);
    }

    public static void putWord(byte[] bytes, int at, long word) {
        assert at >= 0 && at <= bytes.length - Long.BYTES : at;
        LONGS.set(bytes, at, word);
    }

    /** Returns a word with {@code b} in every byte. */
    public static long repeat(int b) {
        return (b & 0xFF) * ONES;
    }

    /** Flags the bytes that equal those of {@code pattern}. No carry crosses a byte, so every flag is right. */
    public static long equal(long word, long pattern) {
        long difference = word ^ pattern;
        return ~(((difference & LOW) + LOW) | difference) & HIGH;
    }

    /** Flags the bytes below {@code limit}, which is at most 0x80. */
    public static long below(long word, int limit) {
        return ~(((word & LOW) + (0x80 - limit) * ONES) | word) & HIGH;
    }

    /** Returns the index of the first flagged byte, or 8. */
    public static int first(long flags) {
        return Long.numberOfTrailingZeros(flags) >>> 3;
    }

    /** Keeps the first {@code count} bytes of a word, from 0 to 8. */
    public static long prefix(long word, int count) {
        return word & ~(-1L << (count << 2) << (count << 2));
    }

    /** Returns where {@code b} first stands in the range, or {@code to}. */
    public static int indexOf(byte[] bytes, int from, int to, int b) {
        long pattern = repeat(b);
        for (int at = from; at < to; at += 8) {
            long flags = equal(word(bytes, at), pattern);
            if (flags != 0) {
                return Math.min(to, at + first(flags));
            }
        }
        return to;
    }

    /** Compares two ranges as unsigned bytes, which for UTF-8 is by code point. */
    public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i += 8) {
            long difference = word(a, aFrom + i) ^ word(b, bFrom + i);
            if (difference != 0) {
                int at = i + first(difference);
                if (at < shared) {
                    return (a[aFrom + at] & 0xFF) - (b[bFrom + at] & 0xFF);
                }
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static boolean same(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int length = aTo - aFrom;
        if (length > 8) {
            return Arrays.equals(a, aFrom, aTo, b, bFrom, bTo);
        }
        return length == bTo - bFrom && prefix(word(a, aFrom) ^ word(b, bFrom), length) == 0;
    }

    /** Copies bytes, and maybe garbage behind them. Short copies take no call. */
    public static void copy(byte[] source, int from, byte[] target, int at, int length) {
        if (length <= 16 && from <= source.length - 16) {
            long second = word(source, from + 8);
            putWord(target, at, word(source, from));
            putWord(target, at + 8, second);
        } else {
            System.arraycopy(source, from, target, at, length);
        }
    }

    public static boolean isAscii(byte[] bytes, int from, int to) {
        long seen = 0;
        int at = from;
        for (; at < to - 8; at += 8) {
            seen |= word(bytes, at);
        }
        return ((seen | prefix(word(bytes, at), to - at)) & HIGH) == 0;
    }
}
