package dev.podium.internal.storage;

import java.io.IOException;
import java.io.OutputStream;

/** An output file that takes its name only once it is whole. */
public interface PendingOutput extends AutoCloseable {
    OutputStream stream();

    /** Returns whether committing would put an end to this input. */
    default boolean replaces(Source input) {
        return false;
    }

    void commit() throws IOException;

    /** Removes what was written, unless it was committed. */
    @Override
    void close();
}
