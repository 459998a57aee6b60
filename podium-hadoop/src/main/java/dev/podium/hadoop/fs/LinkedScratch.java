package dev.podium.hadoop.fs;

import dev.podium.error.BadQueryException;
import dev.podium.internal.storage.LocalScratchFolder;
import dev.podium.internal.storage.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A local folder that the LocalJobRunner reaches through a link in the system's temporary folder. Hadoop cuts paths at
 * commas and expands variables in them, and its shuffle fails on any character that a URI escapes, such as a space.
 */
public final class LinkedScratch implements ScratchFolder {
    private final ScratchFolder real;
    private final ScratchFolder holder;
    private final Path link;

    private LinkedScratch(ScratchFolder real, ScratchFolder holder) {
        this.real = real;
        this.holder = holder;
        link = Path.of(holder.location("link"));
    }

    /** Makes a folder in {@code tempDir}, with a link to it only if Hadoop could not use its own path. */
    public static ScratchFolder in(Path tempDir) {
        if (isPlain(tempDir)) {
            return new LocalScratchFolder(tempDir);
        }
        Path system = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        if (!isPlain(system)) {
            throw new BadQueryException("Hadoop cannot work in " + tempDir
                    + ". Give a --temp-dir whose path has no spaces, commas or brackets.");
        }
        ScratchFolder real = new LocalScratchFolder(tempDir);
        ScratchFolder made = real;
        try {
            LinkedScratch linked = new LinkedScratch(real, new LocalScratchFolder(system));
            made = linked;
            Files.createSymbolicLink(linked.link, Path.of(real.location("")));
            return linked;
        } catch (IOException | RuntimeException e) {
            made.close();
            throw HadoopFailures.of("Cannot link to " + tempDir + ", whose own path Hadoop cannot use", e);
        }
    }

    private static boolean isPlain(Path folder) {
        return !folder.toString().contains(",")
                && !new org.apache.hadoop.fs.Path(folder.toString())
                        .toUri()
                        .getRawPath()
                        .contains("%");
    }

    @Override
    public String location(String name) {
        return link.resolve(name).toString();
    }

    @Override
    public void close() {
        try (holder) {
            real.close();
        }
    }
}
