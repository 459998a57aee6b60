package dev.podium.internal.write;

import dev.podium.internal.bytes.ByteBuf;
import java.io.IOException;
import java.io.OutputStream;

/** A buffer in front of a stream. Writers fill {@link #buffer} directly and call {@link #drainIfFull} between rows. */
final class Sink {
    private static final int CAPACITY = 1 << 16;

    final ByteBuf buffer = new ByteBuf(CAPACITY);
    private final OutputStream out;

    Sink(OutputStream out) {
        this.out = out;
    }

    void print(String text) throws IOException {
        buffer.add(text);
        drainIfFull();
    }

    void drainIfFull() throws IOException {
        if (buffer.size >= CAPACITY) {
            drain();
        }
    }

    void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        out.write(buffer.bytes, 0, buffer.size);
        buffer.size = 0;
    }
}
