package dev.podium.internal.storage;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** A new folder on the local disk that only its owner can enter. */
public final class LocalScratchFolder implements ScratchFolder {
    private final Path folder;

    public LocalScratchFolder(Path tempDir) {
        try {
            folder = Files.createTempDirectory(tempDir, "podium-").toAbsolutePath();
        } catch (IOException e) {
            throw Failures.temporary(tempDir, e);
        }
    }

    @Override
    public String location(String name) {
        Path file = folder.resolve(name).normalize();
        if (!file.startsWith(folder.normalize())) {
            throw new IllegalArgumentException(name + " is outside the scratch folder");
        }
        return folder.resolve(name).toString();
    }

    @Override
    public void close() {
        try {
            Files.walkFileTree(folder, new Remover());
        } catch (IOException e) {
            throw Failures.temporary(folder, e);
        }
    }

    /** Goes on past what it cannot remove, and does not follow links. */
    private static final class Remover extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            return remove(file);
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return remove(file);
        }

        @Override
        public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException failure) {
            return remove(directory);
        }

        private static FileVisitResult remove(Path path) {
            Cleanup.delete(path);
            return FileVisitResult.CONTINUE;
        }
    }
}
