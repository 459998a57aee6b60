package dev.podium.internal.storage;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A private file that any thread may append to and read. On Unix it has no name from the moment it is open, so not even
 * a kill leaves it behind. Interrupting a thread that uses it closes it for all.
 */
public final class TempFile implements AutoCloseable {
    private final Path tempDir;
    private final FileChannel channel;
    private final AtomicLong end = new AtomicLong();

    private TempFile(Path tempDir, FileChannel channel) {
        this.tempDir = tempDir;
        this.channel = channel;
    }

    public static TempFile create(Path tempDir) {
        Path path = tempDir.resolve(NewFiles.hiddenName());
        try {
            return new TempFile(
                    tempDir, NewFiles.create(path, true, StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE));
        } catch (IOException e) {
            throw Failures.temporary(tempDir, e);
        }
    }

    /** Copies a pipe or stream to disk, so that it can be read again and at any offset. */
    public static Spooled spool(Source oneShot, Path tempDir) {
        TempFile file = create(tempDir);
        try (StoredStream in = new StoredStream(oneShot, 0)) {
            byte[] block = new byte[ChannelStream.MAX_TRANSFER];
            for (int count; (count = in.read(block, 0, block.length)) >= 0; ) {
                file.append(block, 0, count);
            }
            return new Spooled(oneShot.name(), file);
        } catch (IOException e) {
            file.close();
            throw Failures.reading(oneShot.name(), e);
        } catch (RuntimeException | Error e) {
            file.close();
            throw e;
        }
    }

    /** Stores the bytes side by side, and returns the offset of the first. */
    public long append(byte[] bytes, int from, int to) {
        long offset = end.getAndAdd(to - from);
        try {
            for (int at = from; at < to; ) {
                int length = Math.min(to - at, ChannelStream.MAX_TRANSFER);
                at += channel.write(ByteBuffer.wrap(bytes, at, length), offset + (at - from));
            }
        } catch (IOException e) {
            throw Failures.temporary(tempDir, e);
        }
        return offset;
    }

    /** Reads exactly {@code length} bytes that were appended before. */
    public void read(long offset, byte[] into, int at, int length) {
        try {
            if (new ChannelStream(channel, offset, false).readNBytes(into, at, length) < length) {
                throw new EOFException("one of them is shorter than what was written to it");
            }
        } catch (IOException e) {
            throw Failures.temporary(tempDir, e);
        }
    }

    @Override
    public void close() {
        Cleanup.close(channel);
    }

    /** The copy of a pipe or stream. */
    public static final class Spooled implements Source, AutoCloseable {
        private final String name;
        private final TempFile file;

        private Spooled(String name, TempFile file) {
            this.name = name;
            this.file = file;
        }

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
            return file.end.get();
        }

        @Override
        public InputStream open(long offset) {
            return new ChannelStream(file.channel, offset, false);
        }

        @Override
        public void close() {
            file.close();
        }
    }
}
