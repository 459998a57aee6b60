package dev.podium.internal.storage;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The stored bytes of one file, pipe or stream. */
public interface Source {
    /** Returns what messages and {@code --per file} call it. */
    String name();

    /** Returns the absolute URI that opens it again from any process, or null if there is none. */
    @Nullable
    String uri();

    /** Returns its length when it was listed, or -1 for a pipe or stream, which can be opened only once, at 0. */
    long size();

    /** Opens it, unbuffered, at a byte offset. Several threads may each have it open. */
    InputStream open(long offset) throws IOException;
}
