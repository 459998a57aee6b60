package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;

/** The escapes of JSON strings. */
final class JsonStrings {
    private static final String SHORT_ESCAPES = "\"\\/bfnrt";
    private static final String SHORT_MEANINGS = "\"\\/\b\f\n\r\t";

    /** Stands for a lone surrogate. No UTF-8 has this byte, so the cell is refused where it is used. */
    private static final int NOT_UTF8 = 0xFF;

    private JsonStrings() {}

    /** Returns the length of the escape whose backslash is at this index, or 0 if JSON has no such escape. */
    static int escapeLength(byte[] b, int at) {
        if (b[at + 1] == 'u') {
            return codeUnit(b, at) < 0 ? 0 : 6;
        }
        return SHORT_ESCAPES.indexOf(b[at + 1]) < 0 ? 0 : 2;
    }

    /** Appends the UTF-8 that the inside of a well-formed string stands for. */
    static void unescape(byte[] b, int from, int to, ByteBuf out) {
        int at = from;
        while (at < to) {
            if (b[at] != '\\') {
                int end = Swar.indexOf(b, at, to, '\\');
                out.add(b, at, end);
                at = end;
            } else if (b[at + 1] != 'u') {
                out.add(SHORT_MEANINGS.charAt(SHORT_ESCAPES.indexOf(b[at + 1])));
                at += 2;
            } else {
                int codePoint = codePoint(b, at);
                addUtf8(codePoint, out);
                at += 6 * Character.charCount(codePoint);
            }
        }
    }

    private static int codePoint(byte[] b, int at) {
        char unit = (char) codeUnit(b, at);
        if (Character.isHighSurrogate(unit) && b[at + 6] == '\\' && b[at + 7] == 'u') {
            char next = (char) codeUnit(b, at + 6);
            if (Character.isLowSurrogate(next)) {
                return Character.toCodePoint(unit, next);
            }
        }
        return unit;
    }

    /** Returns the value of the four hex digits of an escape. A byte that is not one makes it negative. */
    private static int codeUnit(byte[] b, int at) {
        int unit = 0;
        for (int i = 2; i < 6; i++) {
            unit = unit << 4 | Character.digit(b[at + i] & 0xFF, 16);
        }
        return unit;
    }

    private static void addUtf8(int codePoint, ByteBuf out) {
        if (codePoint < 0x80) {
            out.add(codePoint);
        } else if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
            out.add(NOT_UTF8);
        } else {
            int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
            out.add((0xFF80 >> following) | (codePoint >> (6 * following)));
            while (following-- > 0) {
                out.add(0x80 | ((codePoint >> (6 * following)) & 0x3F));
            }
        }
    }
}
