package dev.podium.internal.storage;

import dev.podium.error.CancelledException;
import dev.podium.error.PodiumException;
import dev.podium.error.RunFailedException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts failures of the file system into a user's words. */
public final class Failures {
    private Failures() {}

    public static PodiumException reading(String name, IOException cause) {
        return of("Cannot read " + name, cause, "");
    }

    public static PodiumException writing(String name, IOException cause) {
        return of("Cannot write " + name, cause, "");
    }

    static PodiumException temporary(Object folder, IOException cause) {
        return of(
                "Cannot keep temporary files in " + folder,
                cause,
                " Use --temp-dir to name a writable folder with enough room.");
    }

    private static PodiumException of(String action, IOException cause, String remedy) {
        if (cause instanceof ClosedByInterruptException) {
            return new CancelledException();
        }
        return new RunFailedException(action + ": " + reason(cause) + "." + remedy, cause);
    }

    static String reason(Throwable cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String text = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        if (text == null || text.isEmpty()) {
            return cause.getClass().getSimpleName();
        }
        if (cause instanceof FileNotFoundException && text.endsWith(")")) {
            // java.io words it "path (reason)".
            return text.substring(text.lastIndexOf('(') + 1, text.length() - 1);
        }
        return text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
    }
}
