package dev.podium.internal.storage;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A pipe, device or open descriptor, which cannot be replaced. It is opened late, as a pipe waits for its reader. */
final class DirectOutput implements PendingOutput {
    private final String name;
    private final Path path;
    private @Nullable OutputStream out;

    DirectOutput(String name, Path path) {
        this.name = name;
        this.path = path;
    }

    @Override
    public OutputStream stream() {
        try {
            return new BorrowedOutputStream(opened());
        } catch (IOException e) {
            throw Failures.writing(name, e);
        }
    }

    private OutputStream opened() throws IOException {
        if (out == null) {
            out = switch (Descriptors.of(path)) {
                case Descriptors.STDOUT -> new BorrowedOutputStream(new FileOutputStream(FileDescriptor.out));
                case Descriptors.STDERR -> new BorrowedOutputStream(new FileOutputStream(FileDescriptor.err));
                default -> new FileOutputStream(path.toFile(), true);
            };
        }
        return out;
    }

    @Override
    public void commit() throws IOException {
        opened().close();
    }

    @Override
    public void close() {
        Cleanup.close(out);
    }
}
