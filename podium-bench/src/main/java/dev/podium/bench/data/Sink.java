package dev.podium.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes text and numbers as bytes, fast enough to make gigabytes in seconds. */
final class Sink implements Closeable {
    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int used;
    private long flushed;

    Sink(OutputStream out) {
        this.out = out;
    }

    Sink(Path file) throws IOException {
        this(Files.newOutputStream(file));
    }

    long size() {
        return flushed + used;
    }

    Sink put(char ascii) throws IOException {
        reserve(1);
        buffer[used++] = (byte) ascii;
        return this;
    }

    Sink put(byte[] bytes) throws IOException {
        reserve(bytes.length);
        System.arraycopy(bytes, 0, buffer, used, bytes.length);
        used += bytes.length;
        return this;
    }

    Sink put(String text) throws IOException {
        return put(text.getBytes(UTF_8));
    }

    Sink number(long value) throws IOException {
        int digits = 1;
        for (long rest = value; rest >= 10; rest /= 10) {
            digits++;
        }
        return padded(value, digits);
    }

    Sink padded(long value, int digits) throws IOException {
        reserve(digits);
        long rest = value;
        for (int i = digits - 1; i >= 0; i--, rest /= 10) {
            buffer[used + i] = (byte) ('0' + rest % 10);
        }
        used += digits;
        return this;
    }

    Sink money(long cents) throws IOException {
        return number(cents / 100).put('.').padded(cents % 100, 2);
    }

    private void reserve(int bytes) throws IOException {
        if (used + bytes > buffer.length) {
            flush();
        }
    }

    private void flush() throws IOException {
        out.write(buffer, 0, used);
        flushed += used;
        used = 0;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }
}
