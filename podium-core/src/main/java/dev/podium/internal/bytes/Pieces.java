package dev.podium.internal.bytes;

import java.util.Arrays;

/** A reusable list of byte strings, laid end to end in one buffer. */
public final class Pieces {
    public final ByteBuf data = new ByteBuf();
    private int[] bounds = new int[8];
    private int count;

    public void clear() {
        data.size = 0;
        count = 0;
    }

    public int count() {
        return count;
    }

    public int from(int index) {
        return bounds[index];
    }

    public int to(int index) {
        return bounds[index + 1];
    }

    public String text(int index) {
        return data.text(from(index), to(index));
    }

    /** Makes a piece of whatever was written to {@link #data} since the last one. */
    public void endPiece() {
        if (++count == bounds.length) {
            bounds = Arrays.copyOf(bounds, count * 2);
        }
        bounds[count] = data.size;
    }

    public void add(byte[] source, int from, int to) {
        data.add(source, from, to);
        endPiece();
    }

    public void add(String text) {
        data.add(text);
        endPiece();
    }

    public void removeLast() {
        data.size = bounds[--count];
    }
}
