package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;

/** Finds LF, CRLF and CR. Arrays need the slack of a {@link ByteBuf}. */
public final class LineEnds {
    private static final long LF = '\n' * Swar.ONES;
    private static final long CR = '\r' * Swar.ONES;

    private LineEnds() {}

    /** Returns the index of the next CR or LF, or {@code to}. */
    public static int next(byte[] b, int from, int to) {
        for (int at = from; at < to; at += 8) {
            long flags = flags(Swar.word(b, at));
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
        for (; at < to - 8; at += 8) {
            long word = Swar.word(b, at);
            long loneCr = Swar.equal(word, CR) & ~Swar.equal(Swar.word(b, at + 1), LF);
            count += Long.bitCount(Swar.equal(word, LF) | loneCr);
        }
        for (at = next(b, at, to); at < to; at = next(b, after(b, at, to), to)) {
            count++;
        }
        return count;
    }

    private static long flags(long word) {
        return Swar.equal(word, LF) | Swar.equal(word, CR);
    }
}
