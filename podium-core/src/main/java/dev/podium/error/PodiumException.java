package dev.podium.error;

import org.jspecify.annotations.Nullable;

/** Any failure of a ranking. */
public abstract sealed class PodiumException extends RuntimeException
        permits BadQueryException, BadDataException, RunFailedException, CancelledException {
    PodiumException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
