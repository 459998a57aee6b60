package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;

/** Finds the end of a JSON string, number, true, false or null, or the complement of the index of a fault in it. */
final class JsonScalars {
    private static final long TRUE = Swar.word(ByteBuf.of("true").bytes, 0);
    private static final long FALSE = Swar.word(ByteBuf.of("false").bytes, 0);
    private static final long NULL = Swar.word(ByteBuf.of("null").bytes, 0);

    /** Whether the last string has an escape. */
    boolean escaped;

    int end(byte[] b, int from) {
        return b[from] == '"' ? string(b, from) : b[from] <= '9' ? number(b, from) : literal(b, from);
    }

    int string(byte[] b, int quote) {
        int at = plainTextEnd(b, quote + 1);
        escaped = false;
        return b[at] == '"' ? at + 1 : restOfString(b, at);
    }

    private int restOfString(byte[] b, int from) {
        escaped = true;
        int at = from;
        while (b[at] == '\\') {
            int length = JsonStrings.escapeLength(b, at);
            if (length == 0) {
                return ~(at + 1);
            }
            at = plainTextEnd(b, at + length);
        }
        return b[at] == '"' ? at + 1 : ~at;
    }

    /**
     * Finds the next quote, backslash or control character. Flipping bit 1 turns a quote into 0x20 and a space into
     * 0x22, so one subtraction finds quotes and controls. A borrow can only spoil flags after the first.
     */
    private static int plainTextEnd(byte[] b, int from) {
        int at = from;
        while (true) {
            long word = Swar.word(b, at);
            long quoteOrControl = (word ^ 0x02 * Swar.ONES) - 0x21 * Swar.ONES;
            long backslash = (word ^ '\\' * Swar.ONES) - Swar.ONES;
            long flags = (quoteOrControl | backslash) & ~word & Swar.HIGH;
            if (flags != 0) {
                return at + Swar.first(flags);
            }
            at += 8;
        }
    }

    private static int number(byte[] b, int from) {
        int at = b[from] == '-' ? from + 1 : from;
        at = b[at] == '0' ? at + 1 : digits(b, at);
        if (at >= 0 && b[at] == '.') {
            at = digits(b, at + 1);
        }
        if (at >= 0 && (b[at] | 0x20) == 'e') {
            at = digits(b, b[at + 1] == '+' || b[at + 1] == '-' ? at + 2 : at + 1);
        }
        return at;
    }

    private static int digits(byte[] b, int from) {
        int at = from;
        long others;
        while ((others = ~Swar.below(Swar.word(b, at) ^ '0' * Swar.ONES, 10) & Swar.HIGH) == 0) {
            at += 8;
        }
        at += Swar.first(others);
        return at > from ? at : ~from;
    }

    private static int literal(byte[] b, int from) {
        long word = Swar.word(b, from);
        if (Swar.prefix(word, 4) == TRUE || Swar.prefix(word, 4) == NULL) {
            return from + 4;
        }
        return Swar.prefix(word, 5) == FALSE ? from + 5 : ~from;
    }
}
