package dev.podium.internal.text;

import dev.podium.internal.bytes.Pieces;

/** Turns one text into any number of texts. An instance belongs to one thread. */
public interface TextFunction {
    /** Adds the results for a range of valid UTF-8 to {@code out}, behind the pieces that it already holds. */
    void apply(byte[] bytes, int from, int to, Pieces out);
}
