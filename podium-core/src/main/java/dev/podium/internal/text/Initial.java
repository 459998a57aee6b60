package dev.podium.internal.text;

import com.ibm.icu.text.BreakIterator;
import dev.podium.internal.bytes.Pieces;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The first user-perceived character, in NFC. The empty text gives itself. */
public final class Initial implements TextFunction {
    private @Nullable BreakIterator characters;

    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        if (from == to) {
            out.endPiece();
            return;
        }
        int first = Utf8.codePoint(bytes, from);
        int end = from + Utf8.width(first);
        if (PlainCharacters.contains(first) && (end == to || PlainCharacters.contains(Utf8.codePoint(bytes, end)))) {
            out.add(bytes, from, first == '\r' && end < to && bytes[end] == '\n' ? end + 1 : end);
        } else {
            out.add(firstCharacter(Nfc.normalize(Utf8.text(bytes, from, to))));
        }
    }

    private String firstCharacter(String text) {
        if (characters == null) {
            characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        }
        characters.setText(text);
        return text.substring(0, characters.next());
    }
}
