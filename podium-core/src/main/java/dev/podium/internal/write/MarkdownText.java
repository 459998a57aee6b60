package dev.podium.internal.write;

import java.util.Locale;

/** Writes any text so that a cell of a GitHub-style Markdown table shows just that text. */
final class MarkdownText {
    private static final String MARKUP = "\\*_~[]|$#";

    private MarkdownText() {}

    static String escape(String cell) {
        String text = cell.replace("\r\n", "\n");
        StringBuilder markdown = new StringBuilder();
        int from = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || endsWord(text.charAt(at))) {
                appendWord(markdown, text.substring(from, at));
                if (at < text.length()) {
                    appendCharacter(markdown, text.charAt(at), at == 0 || at == text.length() - 1);
                }
                from = at + 1;
            }
        }
        return markdown.toString();
    }

    /** A word holds nothing that is awkward inside a code span. */
    private static boolean endsWord(char c) {
        return c == ' ' || c == '`' || c == '|' || c == '\\' || Controls.isControl(c);
    }

    /** Renderers look for addresses after they have undone escapes, so only a code span keeps one from being a link. */
    private static void appendWord(StringBuilder markdown, String word) {
        if (word.contains("://")
                || word.contains("@")
                || word.toLowerCase(Locale.ROOT).contains("www.")) {
            markdown.append('`').append(word).append('`');
            return;
        }
        for (int at = 0; at < word.length(); at++) {
            appendCharacter(markdown, word.charAt(at), false);
        }
    }

    private static void appendCharacter(StringBuilder markdown, char c, boolean atEdge) {
        switch (c) {
            case '\n' -> markdown.append("<br>");
            case ' ' -> markdown.append(atEdge ? "&#32;" : " ");
            case '&' -> markdown.append("&amp;");
            case '<' -> markdown.append("&lt;");
            case '>' -> markdown.append("&gt;");
            case '`' -> markdown.append("&#96;");
            default -> {
                if (MARKUP.indexOf(c) >= 0 || Controls.isControl(c)) {
                    markdown.append('\\');
                }
                Controls.append(markdown, c);
            }
        }
    }
}
