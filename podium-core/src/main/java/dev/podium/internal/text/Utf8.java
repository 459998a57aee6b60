package dev.podium.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.Swar;

/** Checks, reads and writes UTF-8. */
public final class Utf8 {
    // A state is the position of a six-bit field. For each byte, NEXT holds the following state in every
    // state's field, so one step is one shift. Fields that are not set lead to FAILED, which is never left.
    private static final int FAILED = 0;
    private static final int BETWEEN = 6;
    private static final int ONE_MORE = 12;
    private static final int TWO_MORE = 18;
    private static final int THREE_MORE = 24;
    private static final int AFTER_E0 = 30;
    private static final int AFTER_ED = 36;
    private static final int AFTER_F0 = 42;
    private static final int AFTER_F4 = 48;
    private static final int STATE = 63;
    private static final long[] NEXT = new long[256];

    private static final int BLOCK = 16;

    static {
        allow(BETWEEN, 0x00, 0x7F, BETWEEN);
        allow(BETWEEN, 0xC2, 0xDF, ONE_MORE);
        allow(BETWEEN, 0xE0, 0xE0, AFTER_E0);
        allow(BETWEEN, 0xE1, 0xEC, TWO_MORE);
        allow(BETWEEN, 0xED, 0xED, AFTER_ED);
        allow(BETWEEN, 0xEE, 0xEF, TWO_MORE);
        allow(BETWEEN, 0xF0, 0xF0, AFTER_F0);
        allow(BETWEEN, 0xF1, 0xF3, THREE_MORE);
        allow(BETWEEN, 0xF4, 0xF4, AFTER_F4);
        allow(ONE_MORE, 0x80, 0xBF, BETWEEN);
        allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
        allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
        allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
        allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
        allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
        allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
    }

    private Utf8() {}

    private static void allow(int state, int firstByte, int lastByte, int next) {
        for (int b = firstByte; b <= lastByte; b++) {
            NEXT[b] |= (long) next << state;
        }
    }

    /** Returns where the first malformed or cut-off sequence starts, or {@code to} if there is none. */
    public static int firstInvalid(byte[] b, int from, int to) {
        long state = BETWEEN;
        int at = from;
        for (; at <= to - BLOCK; at += BLOCK) {
            long first = Swar.word(b, at);
            long second = Swar.word(b, at + 8);
            if (((first | second) & Swar.HIGH) != 0 || state != BETWEEN) {
                long next = step(step(state, first), second) & STATE;
                if (next == FAILED) {
                    break;
                }
                state = next;
            }
        }
        if (state != BETWEEN) {
            do {
                at--;
            } while ((b[at] & 0xC0) == 0x80);
        }
        return to - at < BLOCK && Swar.isAscii(b, at, to) ? to : firstInvalidByBytes(b, at, to);
    }

    private static long step(long state, long word) {
        long next = state;
        for (int shift = 0; shift < 64; shift += 8) {
            next = NEXT[(int) (word >>> shift) & 0xFF] >>> next;
        }
        return next;
    }

    private static int firstInvalidByBytes(byte[] b, int from, int to) {
        long state = BETWEEN;
        int validTo = from;
        for (int at = from; at < to && state != FAILED; at++) {
            state = (NEXT[b[at] & 0xFF] >>> state) & STATE;
            if (state == BETWEEN) {
                validTo = at + 1;
            }
        }
        return validTo;
    }

    /** Decodes the valid sequence that starts at {@code at}. */
    static int codePoint(byte[] b, int at) {
        int lead = b[at];
        if (lead >= 0) {
            return lead;
        }
        int second = b[at + 1] & 0x3F;
        if (lead < (byte) 0xE0) {
            return (lead & 0x1F) << 6 | second;
        }
        int rest = second << 6 | (b[at + 2] & 0x3F);
        return lead < (byte) 0xF0 ? (lead & 0x0F) << 12 | rest : (lead & 0x07) << 18 | rest << 6 | (b[at + 3] & 0x3F);
    }

    /** Returns how many bytes a code point takes. */
    static int width(int codePoint) {
        return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    }

    static String text(byte[] b, int from, int to) {
        return new String(b, from, to - from, UTF_8);
    }
}
