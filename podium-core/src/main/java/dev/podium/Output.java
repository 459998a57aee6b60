package dev.podium;

import dev.podium.model.Format;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a ranking is written, and in which format. */
public final class Output {
    final @Nullable String location;
    final @Nullable OutputStream stream;
    final Format format;
    final int width;
    final boolean color;

    private Output(@Nullable String location, @Nullable OutputStream stream, Format format, int width, boolean color) {
        this.location = location;
        this.stream = stream;
        this.format = format;
        this.width = width;
        this.color = color;
    }

    /** A file, which is written whole or not at all. */
    public static Output file(Path path, Format format) {
        return file(path.toString(), format);
    }

    /** A file, by path or Hadoop file system URI, which is written whole or not at all. */
    public static Output file(String location, Format format) {
        return new Output(location, null, format, 0, false);
    }

    /** A stream, which gets UTF-8 and is left open. */
    public static Output stream(OutputStream stream, Format format) {
        return new Output(null, stream, format, 0, false);
    }

    /** A terminal that is {@code width} cells wide. A table is fitted to it, and control characters are escaped. */
    public static Output terminal(OutputStream stream, Format format, int width, boolean color) {
        return new Output(null, stream, format, Math.max(1, width), color);
    }
}
