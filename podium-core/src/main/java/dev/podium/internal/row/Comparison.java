package dev.podium.internal.row;

/** The operators of {@code --where}. A longer symbol comes before one that it starts with. */
public enum Comparison {
    NOT_EQUAL("!="),
    NO_MATCH("!~"),
    AT_MOST("<="),
    AT_LEAST(">="),
    EQUAL("="),
    MATCH("~"),
    LESS("<"),
    GREATER(">");

    public final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    public boolean isPattern() {
        return this == MATCH || this == NO_MATCH;
    }

    public boolean isEquality() {
        return this == EQUAL || this == NOT_EQUAL;
    }

    public boolean isOrder() {
        return !isPattern() && !isEquality();
    }

    boolean isNegated() {
        return this == NOT_EQUAL || this == NO_MATCH;
    }

    /** Returns whether an order holds, given how the cell compares with the value. */
    boolean holds(int order) {
        return order == 0 ? this == AT_MOST || this == AT_LEAST : (order < 0) == (this == LESS || this == AT_MOST);
    }
}
