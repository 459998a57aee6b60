package dev.podium.internal.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The lexical rules of keys and conditions: quotes, parentheses and commas. */
final class Syntax {
    private Syntax() {}

    /** Returns the first of some characters that stands outside quotes and parentheses, or -1. */
    static int find(String text, int from, String characters) {
        int depth = 0;
        for (int at = from; at < text.length(); at++) {
            char c = text.charAt(at);
            // An apostrophe opens a quote only where an argument starts, so Owner's is a name.
            boolean opens = c == '"' || (c == '\'' && startsArgument(text, at));
            int close = opens ? closingQuote(text, at) : -1;
            if (close > 0) {
                at = close;
            } else if (depth == 0 && characters.indexOf(c) >= 0) {
                return at;
            } else if (c == '(' || (c == ')' && depth > 0)) {
                depth += c == '(' ? 1 : -1;
            }
        }
        return -1;
    }

    private static boolean startsArgument(String text, int at) {
        String before = text.substring(0, at).stripTrailing();
        return before.endsWith(",") || before.endsWith("(");
    }

    private static int closingQuote(String text, int open) {
        char quote = text.charAt(open);
        int close = text.indexOf(quote, open + 1);
        while (close > 0 && close + 1 < text.length() && text.charAt(close + 1) == quote) {
            close = text.indexOf(quote, close + 2);
        }
        return close;
    }

    static List<String> splitAtCommas(String text) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int comma; (comma = find(text, from, ",")) >= 0; from = comma + 1) {
            parts.add(text.substring(from, comma).strip());
        }
        parts.add(text.substring(from).strip());
        return parts;
    }

    static boolean isQuoted(String text, char quote) {
        return text.length() > 1 && text.charAt(0) == quote && closingQuote(text, 0) == text.length() - 1;
    }

    /** Takes single or double quotes off a text, if it has them. Inside, a quote is doubled. */
    static String unquote(String text) {
        if (!isQuoted(text, '\'') && !isQuoted(text, '"')) {
            return text;
        }
        String quote = text.substring(0, 1);
        return text.substring(1, text.length() - 1).replace(quote + quote, quote);
    }

    /** Returns the lower-cased name if a text has the form {@code name(...)}, and else the empty text. */
    static String functionName(String text) {
        int open = text.indexOf('(');
        return open > 0 && text.endsWith(")") ? text.substring(0, open).strip().toLowerCase(Locale.ROOT) : "";
    }

    static String arguments(String call) {
        return call.substring(call.indexOf('(') + 1, call.length() - 1).strip();
    }
}
