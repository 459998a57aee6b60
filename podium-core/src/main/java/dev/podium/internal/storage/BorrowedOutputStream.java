package dev.podium.internal.storage;

import java.io.IOException;
import java.io.OutputStream;

/** Lends a stream to a writer, who may close it without effect. */
final class BorrowedOutputStream extends OutputStream {
    private final OutputStream out;

    BorrowedOutputStream(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
        out.write(b);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        out.write(bytes, from, length);
    }
}
