package dev.podium;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.plan.InputSpec;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Something to read: a file, a folder, a glob, a URI or a stream. */
public final class Input {
    final InputSpec spec;

    private Input(String name, String location, InputSpec.Kind kind, @Nullable InputStream stream) {
        spec = new InputSpec(name, location, kind, stream);
    }

    /** A file, or all the files in and below a folder. */
    public static Input of(Path path) {
        return new Input(path.toString(), path.toString(), InputSpec.Kind.PATH, null);
    }

    /** A file, a folder, a glob, or a Hadoop file system URI, which needs podium-hadoop on the class path. */
    public static Input of(String location) {
        return new Input(location, location, InputSpec.Kind.PATTERN, null);
    }

    /** A stream, which one run reads to its end and leaves open. Messages call it {@code name}. */
    public static Input of(String name, InputStream stream) {
        return new Input(name, name, InputSpec.Kind.STREAM, requireNonNull(stream));
    }

    /** A ranking that Podium wrote as tsv. It is read back as it is, whatever the query says of formats. */
    public static Input result(String name, String location) {
        return new Input(name, location, InputSpec.Kind.RESULT, null);
    }
}
