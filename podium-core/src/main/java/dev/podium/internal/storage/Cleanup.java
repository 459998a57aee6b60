package dev.podium.internal.storage;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Lets go of what is no longer needed. A failure here changes no result, and must not hide one that does. */
final class Cleanup {
    private Cleanup() {}

    static void close(@Nullable Closeable resource) {
        try {
            if (resource != null) {
                resource.close();
            }
        } catch (IOException ignored) {
            // Nothing more will be read from it or kept of it.
        }
    }

    static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException ignored) {
            // There is no other way to remove it.
        }
    }
}
