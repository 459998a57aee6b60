package dev.podium.internal.write;

/** The only way that data gets into a page. */
final class HtmlText {
    private HtmlText() {}

    /** For an element's text or a quoted attribute. Tabs and line feeds stay, but other controls are spelt out. */
    static String escape(String data) {
        String text = data.replace("\r\n", "\n");
        StringBuilder html = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            switch (c) {
                case '&' -> html.append("&amp;");
                case '<' -> html.append("&lt;");
                case '>' -> html.append("&gt;");
                case '"' -> html.append("&quot;");
                case '\t' -> html.append("&#9;");
                case '\n' -> html.append("&#10;");
                default -> Controls.append(html, c);
            }
        }
        return html.toString();
    }

    /** For text that stands beside other text, which it must not reorder if it runs from right to left. */
    static String isolate(String data) {
        return "<bdi>" + escape(data) + "</bdi>";
    }

    /** Like {@link #isolate}, for a place where the empty text would look like a fault. */
    static String label(String data) {
        return data.isEmpty() ? "<i>(empty)</i>" : isolate(data);
    }

    /** Returns {@code 1 row} or {@code 9,724 rows}. */
    static String count(long number, String noun) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits + " " + noun + (number == 1 ? "" : "s");
    }
}
