package dev.podium.error;

/** The call is wrong: an unknown column, a malformed key, options that exclude each other. */
public final class BadQueryException extends PodiumException {
    public BadQueryException(String message) {
        super(message, null);
    }
}
