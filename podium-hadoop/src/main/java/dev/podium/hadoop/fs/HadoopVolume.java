package dev.podium.hadoop.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.error.RunFailedException;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.storage.LocalVolume;
import dev.podium.internal.storage.PendingOutput;
import dev.podium.internal.storage.Source;
import dev.podium.internal.storage.Volume;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Lists and creates files by URI, by the same rules as on the local file system. */
public final class HadoopVolume implements Volume {
    private final Configuration configuration;
    private final Volume local = new LocalVolume(java.nio.file.Path.of(""));

    public HadoopVolume(Configuration configuration) {
        this.configuration = configuration;
    }

    @Override
    public List<Source> list(InputSpec input) {
        try {
            Path path = new Path(input.location());
            if (isLocal(path)) {
                return local.list(new InputSpec(input.name(), path.toUri().getPath(), input.kind(), null));
            }
            List<Source> files = new ArrayList<>();
            addMatches(input, path, files);
            if (files.isEmpty()) {
                throw new RunFailedException(
                        "Cannot read " + input.name() + ": no such file, and no folder or match that holds one.");
            }
            files.sort(Comparator.comparing(file -> file.name().getBytes(UTF_8), Arrays::compareUnsigned));
            return files;
        } catch (IOException | IllegalArgumentException e) {
            throw HadoopFailures.of("Cannot read " + input.name(), e);
        }
    }

    private void addMatches(InputSpec input, Path path, List<Source> files) throws IOException {
        FileSystem system = path.getFileSystem(configuration);
        try {
            // A file of that very name wins, since a[1].txt as a glob would match nothing.
            add(system, system.getFileStatus(path), input.name(), files);
        } catch (FileNotFoundException notLiteral) {
            FileStatus[] matches = system.globStatus(path);
            String root = input.location().replaceFirst("(?s)^([^:]+:(//[^/]*)?).*", "$1");
            for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
                if (!hidesIn(match.getPath(), path)) {
                    add(system, match, root + match.getPath().toUri().getPath(), files);
                }
            }
        }
    }

    private void add(FileSystem system, FileStatus status, String name, List<Source> files) throws IOException {
        if (!status.isDirectory()) {
            files.add(new HadoopSource(name, status.getPath(), status.getLen(), configuration));
            return;
        }
        for (FileStatus child : system.listStatus(status.getPath(), path -> !isHidden(path))) {
            add(
                    system,
                    child,
                    (name.endsWith("/") ? name : name + "/") + child.getPath().getName(),
                    files);
        }
    }

    /** Returns whether a wildcard, at any depth, stood for a hidden name. */
    private static boolean hidesIn(@Nullable Path match, @Nullable Path glob) {
        return match != null
                && glob != null
                && ((isHidden(match) && !isHidden(glob)) || hidesIn(match.getParent(), glob.getParent()));
    }

    private static boolean isHidden(Path path) {
        return path.getName().startsWith(".") || path.getName().startsWith("_");
    }

    private static boolean isLocal(Path path) {
        return "file".equals(path.toUri().getScheme());
    }

    @Override
    public PendingOutput create(String location) {
        try {
            if (location.endsWith("/")) {
                throw new IOException("it is a folder, and -o writes one file");
            }
            Path path = new Path(location);
            return isLocal(path) ? local.create(path.toUri().getPath()) : new HadoopOutput(path, configuration);
        } catch (IOException | IllegalArgumentException e) {
            throw HadoopFailures.of("Cannot write " + location, e);
        }
    }

    /** Opens a file again from the URI of its {@link Source}. */
    public Source reopen(String name, URI uri, long size) {
        if (!"file".equals(uri.getScheme())) {
            return new HadoopSource(name, new Path(uri), size, configuration);
        }
        // Hadoop's local file system cannot name a file with a colon.
        return LocalVolume.file(name, java.nio.file.Path.of(uri), size);
    }
}
