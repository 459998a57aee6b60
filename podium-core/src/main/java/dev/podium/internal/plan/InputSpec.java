package dev.podium.internal.plan;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * An input as the user named it.
 *
 * @param name what messages call it
 * @param location a path, glob or URI; unused for a stream
 */
public record InputSpec(
        String name, String location, Kind kind, @Nullable InputStream stream) {
    /** How the location is to be taken. */
    public enum Kind {
        /** A file or folder, with no wildcards. */
        PATH,
        /** A file, folder or URI if there is one of that name, and else a glob. */
        PATTERN,
        /** A file that Podium wrote as tsv, so that nothing about it has to be guessed. */
        RESULT,
        STREAM
    }
}
