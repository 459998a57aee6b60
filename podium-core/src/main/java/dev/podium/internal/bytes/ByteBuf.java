package dev.podium.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A growing byte array that is filled again and again. At least {@link #SLACK} bytes of any value follow its content,
 * so whole words can be read and written at its end. Every array that the kernel passes around has that slack.
 */
public final class ByteBuf {
    public static final int SLACK = 80;

    public byte[] bytes;
    public int size;

    public ByteBuf() {
        this(64);
    }

    public ByteBuf(int capacity) {
        bytes = new byte[capacity + SLACK];
    }

    public static ByteBuf of(String text) {
        ByteBuf buffer = new ByteBuf(text.length());
        buffer.add(text);
        return buffer;
    }

    /** Makes room for {@code count} more bytes, which may replace {@link #bytes}. */
    public void reserve(int count) {
        if (count > bytes.length - SLACK - size) {
            grow(count);
        }
    }

    private void grow(int count) {
        long needed = (long) size + count + SLACK;
        if (needed > Integer.MAX_VALUE - 8) {
            throw new OutOfMemoryError("A buffer would exceed 2 GiB");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE - 8, Math.max(needed, bytes.length * 3L / 2)));
    }

    public void add(int b) {
        reserve(1);
        bytes[size++] = (byte) b;
    }

    public void add(byte[] source, int from, int to) {
        reserve(to - from);
        Swar.copy(source, from, bytes, size, to - from);
        size += to - from;
    }

    public void add(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        add(encoded, 0, encoded.length);
    }

    public String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }
}
