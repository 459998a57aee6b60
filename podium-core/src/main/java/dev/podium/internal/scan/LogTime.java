package dev.podium.internal.scan;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;

/** Rewrites {@code 09/Mar/2024:14:05:06 +0100} as {@code 2024-03-09T14:05:06+01:00}. */
final class LogTime {
    static final int LENGTH = 26;
    static final int ISO_LENGTH = 25;

    private static final byte[] MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec".getBytes(US_ASCII);

    /** A 0 stands for any digit, and a ? for a byte that has a check of its own. */
    private static final byte[] SHAPE = "00/???/0000:00:00:00 ?0000".getBytes(US_ASCII);

    private LogTime() {}

    /** Appends the time in ISO form, or returns false if the range is not a time. */
    static boolean appendIso(byte[] b, int from, int to, ByteBuf out) {
        int month = to - from == LENGTH && hasShape(b, from) ? month(b, from + 3) : 0;
        if (month == 0) {
            return false;
        }
        out.reserve(ISO_LENGTH);
        byte[] iso = out.bytes;
        int at = out.size;
        Swar.putWord(iso, at, Swar.word(b, from + 7));
        iso[at + 4] = '-';
        iso[at + 5] = (byte) ('0' + month / 10);
        iso[at + 6] = (byte) ('0' + month % 10);
        iso[at + 7] = '-';
        Swar.putWord(iso, at + 8, Swar.word(b, from));
        iso[at + 10] = 'T';
        Swar.putWord(iso, at + 11, Swar.word(b, from + 12));
        Swar.putWord(iso, at + 19, Swar.word(b, from + 21));
        iso[at + 22] = ':';
        Swar.putWord(iso, at + 23, Swar.word(b, from + 24));
        out.size += ISO_LENGTH;
        return true;
    }

    private static boolean hasShape(byte[] b, int from) {
        for (int i = 0; i < LENGTH; i++) {
            int c = b[from + i];
            if (SHAPE[i] == '0' ? c < '0' || c > '9' : SHAPE[i] != '?' && SHAPE[i] != c) {
                return false;
            }
        }
        return b[from + 21] == '+' || b[from + 21] == '-';
    }

    private static int month(byte[] b, int at) {
        for (int i = 0; i < MONTHS.length; i += 3) {
            if (b[at] == MONTHS[i] && b[at + 1] == MONTHS[i + 1] && b[at + 2] == MONTHS[i + 2]) {
                return i / 3 + 1;
            }
        }
        return 0;
    }
}
