package dev.podium.internal.text;

import com.ibm.icu.lang.UCharacter;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;
import java.util.Locale;

/** Lower case by Unicode's rules for no language in particular, in NFC. */
public final class Lower implements TextFunction {
    private static final int CAPITAL_I_WITH_DOT = 0x0130;
    private static final int CAPITAL_SIGMA = 0x03A3;

    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        int start = out.data.size;
        if (!appendPlain(bytes, from, to, out.data)) {
            out.data.size = start;
            out.data.add(Nfc.normalize(UCharacter.toLowerCase(Locale.ROOT, Utf8.text(bytes, from, to))));
        }
        out.endPiece();
    }

    /** Gives up at a character that needs its context, or whose small form has another width. */
    private static boolean appendPlain(byte[] bytes, int from, int to, ByteBuf out) {
        out.reserve(to - from);
        byte[] target = out.bytes;
        int shift = out.size - from;
        out.size += to - from;
        long seen = 0;
        for (int at = from; at < to; at += 8) {
            long word = Swar.prefix(Swar.word(bytes, at), Math.min(8, to - at));
            long capitals = Swar.below(word, 'Z' + 1) & ~Swar.below(word, 'A');
            Swar.putWord(target, at + shift, word | capitals >>> 2);
            seen |= word;
        }
        return (seen & Swar.HIGH) == 0 || lowerBeyondAscii(target, from + shift, to + shift);
    }

    private static boolean lowerBeyondAscii(byte[] bytes, int from, int to) {
        for (int at = from; at < to; ) {
            int codePoint = Utf8.codePoint(bytes, at);
            if (!PlainCharacters.contains(codePoint) || codePoint == CAPITAL_I_WITH_DOT || codePoint == CAPITAL_SIGMA) {
                return false;
            }
            at += Utf8.width(codePoint);
            int small = Character.toLowerCase(codePoint);
            if (small != codePoint) {
                // The last two bytes hold twelve bits, and only they are rewritten.
                if (Utf8.width(small) != Utf8.width(codePoint) || small >> 12 != codePoint >> 12) {
                    return false;
                }
                bytes[at - 2] ^= (byte) ((small ^ codePoint) >> 6);
                bytes[at - 1] ^= (byte) ((small ^ codePoint) & 0x3F);
            }
        }
        return true;
    }
}
