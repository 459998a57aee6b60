package dev.podium.internal.scan;

/** Where a JSON value lies, with its quotes or brackets. */
class JsonValue {
    int from;
    int to;

    /** Whether the value, if it is a string, has an escape. */
    boolean escaped;
}
