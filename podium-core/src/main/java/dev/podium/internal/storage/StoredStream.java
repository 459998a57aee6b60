package dev.podium.internal.storage;

import dev.podium.error.RunFailedException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A source's bytes, held to its listed size. Its failures are unchecked, so they pass through a decompressor without
 * being taken for damaged data.
 */
final class StoredStream extends BulkInputStream {
    private final String name;
    private final long size;
    private final InputStream in;
    private long position;
    private long reported;
    private @Nullable LongConsumer listener;

    StoredStream(Source source, long offset) {
        name = source.name();
        size = source.size();
        position = offset;
        reported = offset;
        try {
            in = source.open(offset);
        } catch (IOException e) {
            throw Failures.reading(name, e);
        }
    }

    /** Tells the listener the length of each read, and first of all that was read so far. */
    void reportTo(@Nullable LongConsumer listener) {
        this.listener = listener;
        report();
    }

    private void report() {
        if (listener != null && position > reported) {
            listener.accept(position - reported);
            reported = position;
        }
    }

    @Override
    int readSome(byte[] into, int at, int length) {
        if (size >= 0 && position >= size) {
            return -1;
        }
        int count;
        try {
            int wanted = Math.min(length, ChannelStream.MAX_TRANSFER);
            count = in.read(into, at, size < 0 ? wanted : (int) Math.min(wanted, size - position));
        } catch (IOException e) {
            throw Failures.reading(name, e);
        }
        if (count < 0 && size >= 0) {
            throw new RunFailedException("Cannot read " + name + ": it had " + size
                    + " bytes and has become shorter. Run again when nothing is rewriting it.");
        }
        position += Math.max(count, 0);
        report();
        return count;
    }

    @Override
    public void close() {
        Cleanup.close(in);
    }
}
