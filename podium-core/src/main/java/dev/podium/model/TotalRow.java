package dev.podium.model;

/** What to do with a last row that is labelled {@code Total}. */
public enum TotalRow {
    /** Leave it out. */
    SKIP,
    /** Read it as data. */
    KEEP
}
