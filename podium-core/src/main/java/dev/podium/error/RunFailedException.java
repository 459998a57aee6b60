package dev.podium.error;

import org.jspecify.annotations.Nullable;

/** The surroundings failed: a missing file, a full disk, too little memory, a lost cluster. */
public final class RunFailedException extends PodiumException {
    public RunFailedException(String message) {
        super(message, null);
    }

    public RunFailedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
