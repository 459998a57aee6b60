package dev.podium.internal.text;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/** Unicode's composed normal form. Everyday text is seen to be in it already, without ICU. */
public final class Nfc {
    /** Starts and exclusive ends of ranges of characters that never change, move or join the one before. */
    private static final int[] STABLE = {
        0x0000, 0x0300, 0x0375, 0x037E, 0x037F, 0x0387, 0x0388, 0x0483, 0x0488, 0x0591, 0x05D0, 0x0610, 0x061B, 0x064B,
        0x0660, 0x0670, 0x0671, 0x06D6, 0x10A0, 0x1100, 0x1E00, 0x1F71, 0x2002, 0x20D0, 0x2100, 0x2126, 0x212C, 0x2329,
        0x232B, 0x2ADC, 0x2ADD, 0x2CEF, 0x2E00, 0x302A, 0x3030, 0x3099, 0x309B, 0xA66F, 0xAC00, 0xD800, 0xE000, 0xF900,
        0xFE00, 0xFE20, 0xFE30, 0x10000, 0x1F000, 0x2F800
    };

    private Nfc() {}

    /** Says whether valid UTF-8 is known to be normal. If not, it still may be. */
    public static boolean surelyNormal(byte[] b, int from, int to) {
        for (int at = from; at < to; at += 8) {
            long word = Swar.prefix(Swar.word(b, at), Math.min(8, to - at));
            for (long leads = word & (word << 1) & Swar.HIGH; leads != 0; leads &= leads - 1) {
                if (!isStable(Utf8.codePoint(b, at + Swar.first(leads)))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Takes time in proportion to the text's length, however many combining marks it has in a row. */
    public static String normalize(String text) {
        for (int at = 0; at < text.length(); ) {
            int codePoint = text.codePointAt(at);
            if (!isStable(codePoint)) {
                return Composer.compose(text);
            }
            at += Character.charCount(codePoint);
        }
        return text;
    }

    /** Writes the normal form of valid UTF-8 behind the content of {@code out}, of which the range may be a part. */
    public static void append(byte[] b, int from, int to, ByteBuf out) {
        if (surelyNormal(b, from, to)) {
            out.add(b, from, to);
        } else {
            out.add(Composer.compose(Utf8.text(b, from, to)));
        }
    }

    private static boolean isStable(int codePoint) {
        if (PlainCharacters.contains(codePoint)) {
            return true;
        }
        int found = Arrays.binarySearch(STABLE, codePoint);
        int boundsPassed = found >= 0 ? found + 1 : ~found;
        return boundsPassed % 2 == 1;
    }
}
