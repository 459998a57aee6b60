package dev.podium.internal.number;

/** What is known of the decimal mark of one column of one file. */
public enum NumberStyle {
    /** Settled by the file's head. */
    POINT,
    COMMA,
    /** Given by the user. */
    GIVEN_POINT,
    GIVEN_COMMA,
    /** Not settled: it is the point, but {@code 1,234} could be either. */
    OPEN,
    /** Not settled, in a file separated by semicolons, where {@code 1.234} could be either too. */
    OPEN_SEMICOLON;

    public byte mark() {
        return (byte) (this == COMMA || this == GIVEN_COMMA ? ',' : '.');
    }

    public boolean isOpen() {
        return this == OPEN || this == OPEN_SEMICOLON;
    }

    public boolean isGiven() {
        return this == GIVEN_POINT || this == GIVEN_COMMA;
    }
}
