package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a line is one JSON object, and notes where the values of interest lie.
 *
 * <p>No rule here takes a CR or LF, so the line end stops every loop and none needs a bound. Each method returns the
 * index after what it read, or the complement of the index of a fault.
 */
final class JsonParser {
    private static final long TRUE = Swar.word(ByteBuf.of("true").bytes, 0);
    private static final long FALSE = Swar.word(ByteBuf.of("false").bytes, 0);
    private static final long NULL = Swar.word(ByteBuf.of("null").bytes, 0);

    private final ByteBuf key = new ByteBuf();
    private long clock;
    private boolean escaped;
    private boolean tooDeep;

    /** Reads a line, which must have a line end, and returns the index of that. */
    int line(byte[] b, int from, @Nullable JsonPlace root) {
        tooDeep = false;
        if (root != null) {
            root.seen = ++clock;
        }
        int at = skipBlanks(b, from);
        at = b[at] == '{' ? object(b, at, root, 1) : ~at;
        if (at < 0) {
            return at;
        }
        at = skipBlanks(b, at);
        return b[at] == '\n' || b[at] == '\r' ? at : ~at;
    }

    /** Tells whether the fault of the last line is that it nests too deeply. */
    boolean wasTooDeep() {
        return tooDeep;
    }

    private int object(byte[] b, int brace, @Nullable JsonPlace place, int depth) {
        int at = skipBlanks(b, brace + 1);
        if (b[at] == '}') {
            return at + 1;
        }
        while ((at = member(b, at, place, depth)) >= 0) {
            at = skipBlanks(b, at);
            if (b[at] != ',') {
                return b[at] == '}' ? at + 1 : ~at;
            }
            at = skipBlanks(b, at + 1);
        }
        return at;
    }

    private int member(byte[] b, int quote, @Nullable JsonPlace parent, int depth) {
        int keyEnd = b[quote] == '"' ? string(b, quote) : ~quote;
        if (keyEnd < 0) {
            return keyEnd;
        }
        int colon = skipBlanks(b, keyEnd);
        if (b[colon] != ':') {
            return ~colon;
        }
        JsonPlace place = parent == null ? null : placeOfKey(b, quote + 1, keyEnd - 1, parent);
        return value(b, skipBlanks(b, colon + 1), place, depth);
    }

    private @Nullable JsonPlace placeOfKey(byte[] b, int from, int to, JsonPlace parent) {
        if (!escaped) {
            return parent.member(b, from, to);
        }
        key.size = 0;
        JsonStrings.unescape(b, from, to, key);
        return parent.member(key.bytes, 0, key.size);
    }

    private int array(byte[] b, int bracket, @Nullable JsonPlace place, int depth) {
        int at = skipBlanks(b, bracket + 1);
        if (b[at] == ']') {
            return at + 1;
        }
        for (int i = 0; (at = value(b, at, place == null ? null : place.element(i), depth)) >= 0; i++) {
            at = skipBlanks(b, at);
            if (b[at] != ',') {
                return b[at] == ']' ? at + 1 : ~at;
            }
            at = skipBlanks(b, at + 1);
        }
        return at;
    }

    private int value(byte[] b, int from, @Nullable JsonPlace place, int depth) {
        if (place != null) {
            place.seen = ++clock;
        }
        int first = b[from];
        int end;
        if (first == '"') {
            end = string(b, from);
        } else if (first <= '9') {
            end = number(b, from);
        } else if (first == '{' || first == '[') {
            end = nested(b, from, place, depth + 1);
        } else {
            end = literal(b, from);
        }
        if (place != null) {
            place.from = from;
            place.to = end;
            place.escaped = escaped;
        }
        return end;
    }

    private int nested(byte[] b, int from, @Nullable JsonPlace place, int depth) {
        if (depth > JsonScanner.MAX_DEPTH) {
            tooDeep = true;
            return ~from;
        }
        return b[from] == '{' ? object(b, from, place, depth) : array(b, from, place, depth);
    }

    private int string(byte[] b, int quote) {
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

    private static int skipBlanks(byte[] b, int from) {
        int at = from;
        while (b[at] <= ' ' && Blanks.isBlank(b[at])) {
            at++;
        }
        return at;
    }
}
