package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;

/** Finds LF, CRLF and CR. Arrays need the slack of a {@link ByteBuf}. */
public final class LineEnds {
    private static final long LF = '\n' * Swar.ONES;
    private static final long CR = '\r' * Swar.ONES;
    private static final int STRIDE = 256;

    private LineEnds() {}

    static boolean is(byte b) {
        return b == '\n' || b == '\r';
    }

    /** Returns the index of the next CR or LF, or {@code to}. */
    public static int next(byte[] b, int from, int to) {
        int at = nextControl(b, from, to);
        return b[at] == '\n' ? at : Search.either(b, at, to, LF, CR);
    }

    /** Finds a byte up to CR, in a third of the steps of an exact search. A borrow only spoils later flags. */
    private static int nextControl(byte[] b, int from, int to) {
        for (int at = from; at < to; at += 8) {
            long word = Swar.word(b, at);
            long flags = (word - (CR + Swar.ONES)) & ~word & Swar.HIGH;
            if (flags != 0) {
                return Math.min(to, at + Swar.first(flags));
            }
        }
        return to;
    }

    /** Returns the index after the LF, CR or CRLF at {@code lineEnd}, which is {@code to} at the most. */
    public static int after(byte[] b, int lineEnd, int to) {
        int next = lineEnd + 1;
        if (next >= to) {
            return to;
        }
        return b[lineEnd] == '\r' && b[next] == '\n' ? next + 1 : next;
    }

    /** Counts the line ends in a range. A CRLF counts once. */
    public static long count(byte[] b, int from, int to) {
        long count = 0;
        int at = from;
        for (; at < to - STRIDE; at += STRIDE) {
            count += countStride(b, at);
        }
        for (at = next(b, at, to); at < to; at = next(b, after(b, at, to), to)) {
            count++;
        }
        return count;
    }

    /** Counts the line ends whose last byte is in a stride. Most text has no CR, and needs one pass. */
    private static int countStride(byte[] b, int from) {
        int count = 0;
        long crSeen = 0;
        for (int i = 0; i < STRIDE; i += 8) {
            long word = Swar.word(b, from + i);
            count += Long.bitCount(Swar.equal(word, LF));
            crSeen |= ((word ^ CR) - Swar.ONES) & ~word;
        }
        return (crSeen & Swar.HIGH) == 0 ? count : count + countLoneCrs(b, from);
    }

    private static int countLoneCrs(byte[] b, int from) {
        int count = 0;
        for (int i = 0; i < STRIDE; i += 8) {
            long crs = Swar.equal(Swar.word(b, from + i), CR);
            count += Long.bitCount(crs & ~Swar.equal(Swar.word(b, from + i + 1), LF));
        }
        return count;
    }
}
