package dev.podium.internal.write;

/** A table's colours, taken from the terminal's own palette so that they suit light and dark themes. */
final class Ink {
    private final boolean color;

    Ink(boolean color) {
        this.color = color;
    }

    String strong(String text) {
        return paint("1", text);
    }

    String faint(String text) {
        return paint("2", text);
    }

    String positive(String text) {
        return paint("36", text);
    }

    String negative(String text) {
        return paint("31", text);
    }

    private String paint(String code, String text) {
        return color && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
