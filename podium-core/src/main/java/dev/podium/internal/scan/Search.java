package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;

/** Looks for two bytes at once. */
final class Search {
    private Search() {}

    /** Returns where the byte that fills either pattern first stands in the range, or {@code to}. */
    static int either(byte[] b, int from, int to, long pattern, long otherPattern) {
        for (int at = from; at < to; at += 8) {
            long word = Swar.word(b, at);
            long flags = (zeros(word ^ pattern) | zeros(word ^ otherPattern)) & Swar.HIGH;
            if (flags != 0) {
                return Math.min(to, at + Swar.first(flags));
            }
        }
        return to;
    }

    /** Sets the high bit of the first zero byte. A borrow may set later ones too. */
    private static long zeros(long word) {
        return (word - Swar.ONES) & ~word;
    }
}
