package dev.podium.internal.task;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.number.Ordered;
import java.io.Serializable;

/** A place in the input. Files are numbered in input order, lookups first. */
public record Position(int file, long offset) implements Serializable {
    public boolean isBefore(Position other) {
        return isBefore(other.file, other.offset);
    }

    public boolean isBefore(int otherFile, long otherOffset) {
        return file != otherFile ? file < otherFile : offset < otherOffset;
    }

    /** Writes bytes that sort in input order. */
    public static void write(int file, long offset, ByteBuf out) {
        Ordered.putCount(file, out);
        Ordered.putCount(offset, out);
    }

    public static Position read(byte[] bytes, int at) {
        ByteReader in = new ByteReader().reset(bytes, at);
        return new Position((int) Ordered.readCount(in), Ordered.readCount(in));
    }
}
