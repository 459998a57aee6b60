package dev.podium.internal.text;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;
import org.jspecify.annotations.Nullable;

/** The words of one piece of text between white space, in order. */
public final class WordSplitter implements TextFunction {
    private static final int CURLY_APOSTROPHE = 0x2019;

    private final boolean unicode;
    private final boolean keepCase;
    private final Lower lower = new Lower();
    private final PlainSegments plain = new PlainSegments();
    private final ByteBuf scratch = new ByteBuf();
    private @Nullable UnicodeSegments general;

    /**
     * With {@code unicode}, the words are the segments of UAX #29 that hold a letter or a digit, less underscores at
     * their ends. Without it, the piece is the word, and {@code keepCase} leaves it quite unchanged.
     */
    public WordSplitter(boolean unicode, boolean keepCase) {
        this.unicode = unicode;
        this.keepCase = keepCase;
    }

    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        if (!unicode) {
            addWord(bytes, from, to, out);
        } else if (Swar.indexOf(bytes, from, to, 0xE2) == to) {
            addWords(bytes, from, to, out);
        } else {
            straightenApostrophes(bytes, from, to);
            addWords(scratch.bytes, 0, scratch.size, out);
        }
    }

    private void straightenApostrophes(byte[] bytes, int from, int to) {
        scratch.size = 0;
        int copied = from;
        for (int at = from; (at = Swar.indexOf(bytes, at, to, 0xE2)) < to; at += 3) {
            if (Utf8.codePoint(bytes, at) == CURLY_APOSTROPHE) {
                scratch.add(bytes, copied, at);
                scratch.add('\'');
                copied = at + 3;
            }
        }
        scratch.add(bytes, copied, to);
    }

    private void addWords(byte[] bytes, int from, int to, Pieces out) {
        Segments segments = PlainSegments.canSplit(bytes, from, to) ? plain : general();
        segments.start(bytes, from, to);
        while (segments.nextWord()) {
            int start = segments.wordFrom;
            int end = segments.wordTo;
            while (bytes[start] == '_') {
                start++;
            }
            while (bytes[end - 1] == '_') {
                end--;
            }
            addWord(bytes, start, end, out);
        }
    }

    private Segments general() {
        if (general == null) {
            general = new UnicodeSegments();
        }
        return general;
    }

    private void addWord(byte[] bytes, int from, int to, Pieces out) {
        if (!keepCase) {
            lower.apply(bytes, from, to, out);
        } else if (unicode) {
            Nfc.append(bytes, from, to, out.data);
            out.endPiece();
        } else {
            out.add(bytes, from, to);
        }
    }
}
