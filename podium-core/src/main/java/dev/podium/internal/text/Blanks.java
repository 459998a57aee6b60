package dev.podium.internal.text;

/** Passes over ASCII white space. */
final class Blanks {
    private Blanks() {}

    /** Returns the range's start without leading white space. */
    static int skip(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && isBlank(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Returns the range's end without trailing white space. */
    static int skipBack(byte[] bytes, int from, int to) {
        int at = to;
        while (at > from && isBlank(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    private static boolean isBlank(byte b) {
        return b <= ' ' && (b == ' ' || (b >= '\t' && b <= '\r'));
    }
}
