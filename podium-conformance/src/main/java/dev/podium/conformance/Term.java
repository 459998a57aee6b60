package dev.podium.conformance;

/** Something that makes a column of a ranking. */
sealed interface Term permits Key, Measure {
    /** Returns how a query asks for it. */
    String text();

    /** Returns the column's name. */
    String name();
}
