package dev.podium.cli.pipeline;

import dev.podium.cli.options.Destination;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.PatternSyntaxException;

/** Refuses a pipeline whose result would depend on which of two steps reaches a file first. */
final class FileConflicts {
    private static final int MOST_LINKS = 40;

    private final Path directory;

    private FileConflicts(Path directory) {
        this.directory = directory.toAbsolutePath();
    }

    static void check(Pipeline pipeline, Path directory) {
        FileConflicts files = new FileConflicts(directory);
        Map<Path, Step> writers = new HashMap<>();
        for (Step writer : pipeline.steps()) {
            String output = Destination.of(writer.call(), false).file();
            Path written = output == null ? null : files.identity(output);
            // A device such as /dev/null can take any number of results.
            if (written == null || (Files.exists(written) && !Files.isRegularFile(written))) {
                continue;
            }
            Step first = writers.putIfAbsent(written, writer);
            if (first != null) {
                throw writer.wrong(output + " is also the output of step " + first.name() + ", on line "
                        + first.place().line() + ".");
            }
            for (Step reader : pipeline.steps()) {
                if (!reader.name().equals(writer.name()) && !pipeline.dependsOn(reader, writer)) {
                    files.refuseReading(reader, writer, written);
                }
            }
        }
    }

    private void refuseReading(Step reader, Step writer, Path written) {
        for (String source : reader.files()) {
            if (covers(identity(source), written)) {
                throw reader.wrong("Reading " + source + " would take in the output of step " + writer.name()
                        + " without waiting for it. Read @" + writer.name() + " instead, or move that output.");
            }
        }
    }

    /** Says whether a file, folder or glob takes in a file. A folder passes over names that start with . or _. */
    private static boolean covers(Path source, Path file) {
        for (Path path = file; path != null && path.getFileName() != null; path = path.getParent()) {
            if (path.equals(source) || matches(source, path)) {
                return true;
            }
            if (path.getFileName().toString().matches("[._].*")) {
                break;
            }
        }
        return false;
    }

    private static boolean matches(Path glob, Path path) {
        try {
            return !Files.exists(glob)
                    && FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(path);
        } catch (PatternSyntaxException notAGlob) {
            return false;
        }
    }

    /** Returns one path for all spellings of a location, whether or not it exists yet. */
    private Path identity(String location) {
        if (location.startsWith("file:/")) {
            return real(Path.of(location.substring("file:".length())), MOST_LINKS);
        }
        if (location.matches("[A-Za-z][A-Za-z0-9+.-]+:/.*")) {
            return Path.of("uri", location.replace(':', '/')).normalize();
        }
        return real(directory.resolve(location), MOST_LINKS);
    }

    private static Path real(Path path, int links) {
        Path parent = path.getParent();
        try {
            if (parent == null || Files.exists(path)) {
                return path.toRealPath();
            }
            if (links > 0 && Files.isSymbolicLink(path)) {
                return real(parent.resolve(Files.readSymbolicLink(path)), links - 1);
            }
            return real(parent, links).resolve(path.getFileName()).normalize();
        } catch (IOException reportedByTheStep) {
            return path.normalize();
        }
    }
}
