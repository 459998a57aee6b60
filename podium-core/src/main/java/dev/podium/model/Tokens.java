package dev.podium.model;

/** How text is cut into words. */
public enum Tokens {
    /** At white space, and then by Unicode's word rules. */
    UNICODE,
    /** At white space only. */
    WHITESPACE
}
