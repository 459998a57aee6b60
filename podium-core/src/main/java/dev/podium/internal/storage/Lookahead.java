package dev.podium.internal.storage;

import dev.podium.internal.bytes.ByteBuf;
import java.io.IOException;
import java.io.InputStream;

/** A stream whose first bytes can be looked at before it is read. */
final class Lookahead extends BulkInputStream {
    private static final int STEP = 64 << 10;

    private final InputStream in;
    private ByteBuf kept = new ByteBuf(0);
    private int replayed;

    Lookahead(InputStream in) {
        this.in = in;
    }

    /** Returns a copy of the first {@code count} bytes, or of all if there are fewer. */
    ByteBuf peek(int count) throws IOException {
        while (kept.size < count) {
            int wanted = Math.min(count - kept.size, STEP);
            kept.reserve(wanted);
            int read = in.read(kept.bytes, kept.size, wanted);
            if (read < 0) {
                break;
            }
            kept.size += read;
        }
        int size = Math.min(count, kept.size);
        ByteBuf copy = new ByteBuf(size);
        copy.add(kept.bytes, 0, size);
        return copy;
    }

    @Override
    int readSome(byte[] into, int at, int length) throws IOException {
        if (kept.size == 0) {
            return in.read(into, at, length);
        }
        int count = Math.min(length, kept.size - replayed);
        System.arraycopy(kept.bytes, replayed, into, at, count);
        replayed += count;
        if (replayed == kept.size) {
            kept = new ByteBuf(0);
        }
        return count;
    }

    @Override
    public void close() {
        Cleanup.close(in);
    }
}
