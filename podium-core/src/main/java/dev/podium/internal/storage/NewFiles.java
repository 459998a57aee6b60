package dev.podium.internal.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Creates temporary files without the start-up cost of the SecureRandom behind {@code Files.createTempFile}. */
final class NewFiles {
    private NewFiles() {}

    static String hiddenName() {
        return ".podium-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    }

    static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Opens a file that must not exist yet, not even as a link, so its name need not be secret. */
    static FileChannel create(Path path, boolean ownerOnly, OpenOption... more) throws IOException {
        Set<OpenOption> options = new HashSet<>(List.of(more));
        options.add(StandardOpenOption.CREATE_NEW);
        options.add(StandardOpenOption.WRITE);
        return ownerOnly && hasPermissions(path)
                ? FileChannel.open(
                        path,
                        options,
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : FileChannel.open(path, options);
    }
}
