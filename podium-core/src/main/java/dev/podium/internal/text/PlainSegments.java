package dev.podium.internal.text;

import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/**
 * The words of Latin, Greek, Cyrillic and Korean text with everyday punctuation, without ICU. Letters, digits and
 * underscores stick together. One mark may stand between two letters ({@code don't}) or two digits ({@code 1,5}).
 * Hangul syllables stick to each other alone, so {@code 제1조} is three words.
 */
final class PlainSegments extends Segments {
    private static final int UNKNOWN = 0;
    private static final int LETTER = 1;
    private static final int DIGIT = 2;
    private static final int UNDERSCORE = 4;
    private static final int HANGUL = 8;
    private static final int OTHER = 16;
    /** A mark that joins two characters of one kind has that kind, shifted by this much. */
    private static final int JOINS = 5;

    private static final byte[] KINDS = new byte[0x530];

    static {
        mark(0x00, 0xFF, OTHER);
        mark('0', '9', DIGIT);
        mark('A', 'Z', LETTER);
        mark('a', 'z', LETTER);
        mark(0xC0, 0x2AF, LETTER);
        mark(0x3A3, 0x3CE, LETTER);
        mark(0x391, 0x3A1, LETTER);
        mark(0x400, 0x481, LETTER);
        mark(0x48A, 0x52F, LETTER);
        mark("ªµº", LETTER);
        mark("×÷", OTHER);
        mark("_", UNDERSCORE);
        mark(":·", LETTER << JOINS);
        mark(",;", DIGIT << JOINS);
        mark(".'", (LETTER | DIGIT) << JOINS);
        // The soft hyphen and the cedilla are parts of words, but not letters.
        mark("\u00AD¸", UNKNOWN);
    }

    private byte[] bytes = {};
    private int end;

    private static void mark(int first, int last, int kind) {
        Arrays.fill(KINDS, first, last + 1, (byte) kind);
    }

    private static void mark(String characters, int kind) {
        for (int i = 0; i < characters.length(); i++) {
            KINDS[characters.charAt(i)] = (byte) kind;
        }
    }

    private static int kind(int c) {
        if (c < KINDS.length) {
            return KINDS[c];
        }
        if (PlainCharacters.isHangulSyllable(c)) {
            return HANGUL;
        }
        if (c == '‘' || c == '’') {
            return KINDS['\''];
        }
        if ((c >= 0x2010 && c <= 0x2023) || c == '…' || c == '€' || (c >= 0x3008 && c <= 0x3011)) {
            return OTHER;
        }
        return c >= 0x1E00 && c <= 0x1EFF ? LETTER : UNKNOWN;
    }

    static boolean canSplit(byte[] bytes, int from, int to) {
        if (Swar.isAscii(bytes, from, to)) {
            return true;
        }
        for (int at = from; at < to; ) {
            int codePoint = Utf8.codePoint(bytes, at);
            if (kind(codePoint) == UNKNOWN) {
                return false;
            }
            at += Utf8.width(codePoint);
        }
        return true;
    }

    @Override
    void start(byte[] text, int from, int to) {
        bytes = text;
        end = to;
        wordTo = from;
    }

    @Override
    boolean nextWord() {
        while (wordTo < end) {
            wordFrom = wordTo;
            if ((readSegment() & (LETTER | DIGIT | HANGUL)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Moves {@link #wordTo} over one segment, and returns the kinds in it. */
    private int readSegment() {
        int first = Utf8.codePoint(bytes, wordFrom);
        int at = wordFrom + Utf8.width(first);
        int previous = kind(first);
        int seen = previous;
        int sticking = previous == HANGUL ? HANGUL : LETTER | DIGIT | UNDERSCORE;
        while (at < end && (seen & sticking) != 0) {
            int codePoint = Utf8.codePoint(bytes, at);
            int next = at + Utf8.width(codePoint);
            int kind = kind(codePoint);
            if ((kind & sticking) != 0) {
                previous = kind;
                seen |= kind;
            } else if ((kind >> JOINS & previous) == 0
                    || next == end
                    || kind(Utf8.codePoint(bytes, next)) != previous) {
                break;
            }
            at = next;
        }
        wordTo = at;
        return seen;
    }
}
