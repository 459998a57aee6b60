package dev.podium.bench.data;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** An endless supply of whole lines. */
interface Rows {
    default void header(Sink out) throws IOException {}

    /** Writes the next line, or a few that belong together. */
    void next(Sink out) throws IOException;

    /** Writes the header and then lines until there are {@code size} bytes, and closes the stream. */
    default void write(OutputStream stream, long size) throws IOException {
        try (Sink out = new Sink(stream)) {
            header(out);
            while (out.size() < size) {
                next(out);
            }
        }
    }

    default void write(Path file, long size) throws IOException {
        write(Files.newOutputStream(file), size);
    }
}
