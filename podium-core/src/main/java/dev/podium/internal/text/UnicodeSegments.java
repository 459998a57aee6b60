package dev.podium.internal.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import java.util.Locale;

/** The words of any text, as ICU finds them. */
final class UnicodeSegments extends Segments {
    private final BreakIterator breaks = BreakIterator.getWordInstance(Locale.ROOT);
    private String text = "";
    private int at;

    UnicodeSegments() {
        // Once ICU has met a kana mark that no dictionary takes, it treats a leading ー differently for the rest of
        // the process. Meeting one now keeps the words independent of the order in which texts arrive.
        breaks.setText("゛゛");
        breaks.next();
    }

    @Override
    void start(byte[] bytes, int from, int to) {
        text = Utf8.text(bytes, from, to);
        breaks.setText(text);
        at = 0;
        wordTo = from;
    }

    @Override
    boolean nextWord() {
        boolean isWord = false;
        while (!isWord && at < text.length()) {
            wordFrom = wordTo;
            for (int end = breaks.next(); at < end; ) {
                int codePoint = text.codePointAt(at);
                isWord = isWord || UCharacter.isLetterOrDigit(codePoint);
                at += Character.charCount(codePoint);
                wordTo += Utf8.width(codePoint);
            }
        }
        return isWord;
    }
}
