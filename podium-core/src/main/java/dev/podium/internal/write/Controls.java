package dev.podium.internal.write;

/** Characters that would steer a terminal, break a line or reorder the text around them, and how they are shown. */
public final class Controls {
    private static final String HEX = "0123456789abcdef";

    private Controls() {}

    /** C0, DEL, C1, the line and paragraph separators, and the bidirectional embeddings, overrides and isolates. */
    static boolean isControl(int c) {
        return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    /** A quick look at UTF-8, which may say yes wrongly. Every control beyond ASCII starts with C2 or E2. */
    static boolean mayOccurIn(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            int b = bytes[at] & 0xFF;
            if (b < 0x20 || b == 0x7F || b == 0xC2 || b == 0xE2) {
                return true;
            }
        }
        return false;
    }

    /** Returns the text with each control spelt out, such as {@code \t} or {@code \x1b}. */
    public static String escape(String text) {
        int at = 0;
        while (at < text.length() && !isControl(text.charAt(at))) {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        StringBuilder shown = new StringBuilder().append(text, 0, at);
        for (; at < text.length(); at++) {
            append(shown, text.charAt(at));
        }
        return shown.toString();
    }

    /** Appends a character, spelt out if it is a control. */
    static void append(StringBuilder shown, char c) {
        if (!isControl(c)) {
            shown.append(c);
            return;
        }
        shown.append(
                switch (c) {
                    case '\t' -> "\\t";
                    case '\n' -> "\\n";
                    case '\r' -> "\\r";
                    default -> c <= 0xFF ? "\\x" + hex(c, 2) : "\\u" + hex(c, 4);
                });
    }

    static String hex(int value, int digits) {
        char[] text = new char[digits];
        for (int i = 0; i < digits; i++) {
            text[digits - 1 - i] = HEX.charAt((value >> (4 * i)) & 0xF);
        }
        return new String(text);
    }
}
