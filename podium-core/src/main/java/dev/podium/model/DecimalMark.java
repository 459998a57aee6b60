package dev.podium.model;

/** The character before the fraction of a number. */
public enum DecimalMark {
    /** As in {@code 1,234.5}. */
    POINT,
    /** As in {@code 1.234,5}. */
    COMMA
}
