package dev.podium.internal.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A regular file, written as a hidden sibling and then renamed. The sibling exists only once writing begins. */
final class ReplacingOutput implements PendingOutput {
    private final String name;
    private final Path target;
    private final Path draft;
    private final boolean existed;
    private @Nullable FileChannel channel;

    ReplacingOutput(String name, Path target) throws IOException {
        this.name = name;
        this.target = target;
        existed = Files.exists(target);
        this.draft = target.resolveSibling(NewFiles.hiddenName());
        try {
            Files.readAttributes(target, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            // A new file is fine. Any other failure, such as too long a name, would also stop the rename.
            if (!Files.isDirectory(target.resolveSibling("."))) {
                throw new IOException("its folder does not exist", e);
            }
        }
        // Only trying tells whether a folder takes new files.
        NewFiles.create(draft, true).close();
        Files.delete(draft);
    }

    @Override
    public OutputStream stream() {
        try {
            return new BorrowedOutputStream(Channels.newOutputStream(opened()));
        } catch (IOException e) {
            throw Failures.writing(name, e);
        }
    }

    private FileChannel opened() throws IOException {
        if (channel == null) {
            channel = NewFiles.create(draft, Files.exists(target));
        }
        return channel;
    }

    @Override
    public boolean replaces(Source input) {
        try {
            return existed && input instanceof FileSource file && Files.isSameFile(target, file.path());
        } catch (IOException e) {
            throw Failures.reading(input.name(), e);
        }
    }

    @Override
    public void commit() throws IOException {
        try (FileChannel written = opened()) {
            if (Files.exists(target)) {
                // The old content goes only when the new is safe from a power cut.
                written.force(false);
                if (NewFiles.hasPermissions(target)) {
                    copyAccess();
                }
            }
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    private void copyAccess() throws IOException {
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        Set<PosixFilePermission> permissions = new HashSet<>(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException notAllowed) {
            // Only root gives files away. What the old group was allowed must not pass to another.
            if (!view.readAttributes().group().equals(old.group())) {
                permissions.remove(PosixFilePermission.GROUP_WRITE);
                if (!permissions.contains(PosixFilePermission.OTHERS_READ)) {
                    permissions.remove(PosixFilePermission.GROUP_READ);
                }
            }
        }
        // Some file systems give all files the same permissions, and refuse to be told any.
        if (!permissions.equals(view.readAttributes().permissions())) {
            view.setPermissions(permissions);
        }
    }

    @Override
    public void close() {
        Cleanup.close(channel);
        Cleanup.delete(draft);
    }
}
