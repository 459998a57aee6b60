package dev.podium.internal.write;

/** Tells whether a text cell is written like a number: {@code -3.5}, {@code +5}, {@code 1e3}, {@code 1 234,5%}. */
final class NumberShape {
    private NumberShape() {}

    static boolean matches(String text) {
        int end = text.length();
        int start = skipSign(text, skipSpaces(text, 0));
        int at = skipDigits(text, start);
        boolean digits = at > start;
        if (digits) {
            at = skipThousands(text, at);
        }
        if (at < end && (text.charAt(at) == '.' || text.charAt(at) == ',')) {
            int fraction = at + 1;
            at = skipDigits(text, fraction);
            digits |= at > fraction;
        }
        if (at < end && (text.charAt(at) == 'e' || text.charAt(at) == 'E')) {
            int exponent = skipSign(text, at + 1);
            at = skipDigits(text, exponent);
            digits &= at > exponent;
        }
        return digits && skipSpaces(text, text.startsWith("%", at) ? at + 1 : at) == end;
    }

    private static int skipSpaces(String text, int from) {
        int at = from;
        while (text.startsWith(" ", at)) {
            at++;
        }
        return at;
    }

    private static int skipThousands(String text, int from) {
        int at = from;
        while (at < text.length()
                && "., \u00A0\u202F".indexOf(text.charAt(at)) >= 0
                && text.charAt(at) == text.charAt(from)
                && skipDigits(text, at + 1) == at + 4) {
            at += 4;
        }
        return at;
    }

    private static int skipSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
