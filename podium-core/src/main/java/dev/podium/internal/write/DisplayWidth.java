package dev.podium.internal.write;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;

/** How many cells of a terminal a text without controls takes. ICU is loaded by the first text beyond ASCII. */
final class DisplayWidth {
    private @Nullable Graphemes graphemes;

    int of(String text) {
        return isAscii(text) ? text.length() : graphemes().width(text);
    }

    /** Returns the longest run of whole characters at the start that fits. */
    String prefix(String text, int width) {
        return isAscii(text)
                ? text.substring(0, Math.min(width, text.length()))
                : graphemes().prefix(text, width);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private Graphemes graphemes() {
        if (graphemes == null) {
            graphemes = new Graphemes();
        }
        return graphemes;
    }

    private static final class Graphemes {
        private static final int SOFT_HYPHEN = 0xAD;
        private static final int EMOJI_STYLE = 0xFE0F;

        private final BreakIterator breaks = BreakIterator.getCharacterInstance(ULocale.ROOT);

        int width(String text) {
            breaks.setText(text);
            int width = 0;
            for (int from = 0, to = breaks.next(); to != BreakIterator.DONE; from = to, to = breaks.next()) {
                width += clusterWidth(text, from, to);
            }
            return width;
        }

        String prefix(String text, int width) {
            breaks.setText(text);
            int room = width;
            for (int from = 0, to = breaks.next(); to != BreakIterator.DONE; from = to, to = breaks.next()) {
                room -= clusterWidth(text, from, to);
                if (room < 0) {
                    return text.substring(0, from);
                }
            }
            return text;
        }

        private static int clusterWidth(String text, int from, int to) {
            int first = text.codePointAt(from);
            int second = from + Character.charCount(first);
            if (second < to && isEmojiSequence(first, text.codePointAt(second))) {
                return 2;
            }
            int width = 0;
            for (int at = from; at < to; at = text.offsetByCodePoints(at, 1)) {
                width += codePointWidth(text.codePointAt(at));
            }
            return width;
        }

        private static boolean isEmojiSequence(int first, int second) {
            return UCharacter.hasBinaryProperty(first, UProperty.EMOJI_PRESENTATION)
                    || (UCharacter.hasBinaryProperty(first, UProperty.EMOJI)
                            && (second == EMOJI_STYLE
                                    || UCharacter.hasBinaryProperty(second, UProperty.EMOJI_MODIFIER)));
        }

        private static int codePointWidth(int c) {
            int category = UCharacter.getType(c);
            int jamo = UCharacter.getIntPropertyValue(c, UProperty.HANGUL_SYLLABLE_TYPE);
            if (category == UCharacterCategory.NON_SPACING_MARK
                    || category == UCharacterCategory.ENCLOSING_MARK
                    || (category == UCharacterCategory.FORMAT && c != SOFT_HYPHEN)
                    || jamo == UCharacter.HangulSyllableType.VOWEL_JAMO
                    || jamo == UCharacter.HangulSyllableType.TRAILING_JAMO) {
                return 0;
            }
            int kind = UCharacter.getIntPropertyValue(c, UProperty.EAST_ASIAN_WIDTH);
            return kind == UCharacter.EastAsianWidth.WIDE || kind == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
        }
    }
}
