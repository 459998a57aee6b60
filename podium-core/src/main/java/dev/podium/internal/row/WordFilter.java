package dev.podium.internal.row;

import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.text.TextFunction;
import dev.podium.internal.text.WordSplitter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Passes on a word unless its lower case is a stop word. */
final class WordFilter implements TextFunction {
    private final Set<String> stopWords;
    private final TextFunction lower = new WordSplitter(false, false);
    private final Pieces lowered = new Pieces();

    WordFilter(List<String> stopWords) {
        this.stopWords = new HashSet<>(stopWords);
    }

    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        lowered.clear();
        lower.apply(bytes, from, to, lowered);
        if (!stopWords.contains(lowered.text(0).replace('’', '\''))) {
            out.add(bytes, from, to);
        }
    }
}
