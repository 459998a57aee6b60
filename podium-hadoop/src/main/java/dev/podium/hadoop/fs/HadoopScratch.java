package dev.podium.hadoop.fs;

import dev.podium.error.BadQueryException;
import dev.podium.internal.storage.ScratchFolder;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** A folder of the user's own on the cluster's file system. */
public final class HadoopScratch implements ScratchFolder {
    /** The folder that scratch folders are made in. The default is the user's home folder. */
    public static final String PARENT = "podium.scratch.dir";

    private final FileSystem system;
    private final Path folder;

    public HadoopScratch(Configuration configuration) {
        try {
            String given = configuration.get(PARENT);
            if (given != null && (given.contains(",") || given.contains("${"))) {
                // Hadoop lists a job's jars with commas and expands variables, and has no escape for either.
                throw new BadQueryException(
                        "-D " + PARENT + " cannot have , or ${ in its path. Choose another folder.");
            }
            Path parent = given != null
                    ? new Path(given)
                    : FileSystem.get(configuration).getHomeDirectory();
            system = parent.getFileSystem(configuration);
            folder = system.makeQualified(new Path(parent, ".podium-" + UUID.randomUUID()));
            // The parent is made first, so that it does not become private too.
            if (!system.mkdirs(parent) || !system.mkdirs(folder, new FsPermission("700"))) {
                throw new IOException(folder + " was refused");
            }
        } catch (IOException | IllegalArgumentException e) {
            throw HadoopFailures.of(
                    "Cannot make a folder for intermediate data (choose one with -D " + PARENT + ")", e);
        }
    }

    @Override
    public String location(String name) {
        return new Path(folder, name).toString();
    }

    @Override
    public void close() {
        HadoopFailures.cleanUp(() -> system.delete(folder, true));
    }
}
