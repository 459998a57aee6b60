package dev.podium.internal.scan;

/** Spaces and tabs. */
final class Blanks {
    private Blanks() {}

    static boolean isBlank(int b) {
        return b == ' ' || b == '\t';
    }

    /** Returns the index of the first byte that is not blank, or {@code to}. */
    static int skip(byte[] b, int from, int to) {
        int at = from;
        while (at < to && isBlank(b[at])) {
            at++;
        }
        return at;
    }
}
