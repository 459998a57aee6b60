package dev.podium.internal.storage;

import dev.podium.error.RunFailedException;
import dev.podium.internal.plan.InputSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The machine's own files. */
public final class LocalVolume implements Volume {
    private static final int MAX_LINKS = 40;

    private final Path directory;

    /** Relative paths start at {@code directory}. */
    public LocalVolume(Path directory) {
        this.directory = directory.toAbsolutePath();
    }

    @Override
    public List<Source> list(InputSpec input) {
        if (input.kind() == InputSpec.Kind.STREAM) {
            return List.of(OneShotSource.ofStream(input.name(), Objects.requireNonNull(input.stream())));
        }
        String location = input.location();
        boolean glob = input.kind() == InputSpec.Kind.PATTERN && Glob.hasWildcard(location) && !exists(location);
        Listing listing = new Listing();
        if (glob) {
            Glob.expand(directory, location, listing);
        } else {
            listing.add(new Entry(input.name(), resolve(location)));
        }
        List<Source> sources = listing.sources();
        if (sources.isEmpty()) {
            throw new RunFailedException((glob ? "No file matches " : "There are no files in the folder ")
                    + input.name() + ". Names that start with . or _ are passed over.");
        }
        return sources;
    }

    /** Returns a file that was listed elsewhere, with the size that it had then. */
    public static Source file(String name, Path path, long size) {
        return new FileSource(name, path, size);
    }

    @Override
    public PendingOutput create(String location) {
        try {
            Path target = followLinks(resolve(location));
            if (Descriptors.of(target) == Descriptors.STDOUT || Descriptors.of(target) == Descriptors.STDERR) {
                return new DirectOutput(location, target);
            }
            if (Files.isDirectory(target) || location.endsWith("/") || location.endsWith(File.separator)) {
                throw new IOException("it names a folder. Give the name of a file");
            }
            boolean exists = Files.exists(target);
            if (exists && !Files.isWritable(target)) {
                throw new IOException("permission denied");
            }
            if (exists && (Descriptors.of(target) != Descriptors.NONE || !Files.isRegularFile(target))) {
                return new DirectOutput(location, target);
            }
            return new ReplacingOutput(location, target);
        } catch (IOException e) {
            throw Failures.writing(location, e);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also finds where a dangling link points. */
    private static Path followLinks(Path start) throws IOException {
        Path path = start;
        for (int links = 0; Descriptors.of(path) == Descriptors.NONE && Files.isSymbolicLink(path); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("its links form a loop");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    private boolean exists(String location) {
        try {
            return Files.exists(directory.resolve(location), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private Path resolve(String location) {
        if (location.isEmpty()) {
            throw new RunFailedException("A file name is empty.");
        }
        try {
            return directory.resolve(location);
        } catch (InvalidPathException e) {
            throw new RunFailedException(location + " is not a possible file name here: " + e.getReason() + ".", e);
        }
    }
}
