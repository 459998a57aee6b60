package dev.podium.model;

/** How a ranking is written. */
public enum Format {
    /** Aligned columns with bars, for people. */
    TABLE,
    /** Exact values between tabs, which Podium reads back unchanged. */
    TSV,
    /** For spreadsheets: text that one would run as a formula gets a leading apostrophe. */
    CSV,
    /** One array of objects. */
    JSON,
    /** One object a line. */
    JSONL,
    /** One line for each group: {@code n<TAB>name(2) night(1)}. */
    GROUPED,
    /** A Markdown table. */
    MARKDOWN,
    /** One self-contained page with charts. */
    HTML
}
