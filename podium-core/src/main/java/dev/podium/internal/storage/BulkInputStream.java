package dev.podium.internal.storage;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** A stream that is read in blocks. Once it has ended it stays so, which a terminal does not. */
abstract class BulkInputStream extends InputStream {
    private boolean ended;

    /** Reads up to {@code length} bytes, at least 1 being asked for. Returns -1 at the end, or 0 to be called again. */
    abstract int readSome(byte[] into, int at, int length) throws IOException;

    @Override
    public final int read(byte[] into, int at, int length) throws IOException {
        Objects.checkFromIndexSize(at, length, into.length);
        if (length == 0) {
            return 0;
        }
        while (!ended) {
            int count = readSome(into, at, length);
            if (count > 0) {
                return count;
            }
            ended = count < 0;
        }
        return -1;
    }

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
}
