package dev.podium.internal.text;

/** Walks over those segments of a text that hold a letter or a decimal digit, by the word rules of UAX #29. */
abstract class Segments {
    int wordFrom;
    int wordTo;

    abstract void start(byte[] bytes, int from, int to);

    /** Moves {@link #wordFrom} and {@link #wordTo} to the next word, if there is one. */
    abstract boolean nextWord();
}
