package dev.podium.model;

/** How the records of a table are written. */
public enum InputFormat {
    /** Delimited text, quoted as in RFC 4180. */
    CSV,
    /** Fields between runs of spaces and tabs, as in awk. */
    FIELDS,
    /** The common or combined access log of Apache and nginx. */
    LOG,
    /** One JSON object a line. */
    JSONL
}
