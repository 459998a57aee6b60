package dev.podium.internal.storage;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Bytes that can be read only once, from their start. */
abstract class OneShotSource implements Source {
    private final String name;
    private final AtomicBoolean opened = new AtomicBoolean();

    private OneShotSource(String name) {
        this.name = name;
    }

    /** A pipe or device. It is opened only when it is read, since opening a pipe waits for its writer. */
    static Source ofPath(String name, Path path) {
        return new OneShotSource(name) {
            @Override
            InputStream openOnce() throws IOException {
                return new FileInputStream(path.toFile());
            }
        };
    }

    /** A stream that its owner will close. */
    static Source ofStream(String name, InputStream stream) {
        return new OneShotSource(name) {
            @Override
            InputStream openOnce() {
                return new BulkInputStream() {
                    @Override
                    int readSome(byte[] into, int at, int length) throws IOException {
                        return stream.read(into, at, length);
                    }
                };
            }
        };
    }

    abstract InputStream openOnce() throws IOException;

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable String uri() {
        return null;
    }

    @Override
    public long size() {
        return -1;
    }

    @Override
    public InputStream open(long offset) throws IOException {
        if (offset != 0 || opened.getAndSet(true)) {
            throw new IllegalStateException(name + " can be read only once, from its start");
        }
        return openOnce();
    }
}
