package dev.podium.internal.tuple;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Varint;

/**
 * A reusable view of one tuple.
 *
 * <pre>
 * from       groupEnd      keyEnd       end
 *  | group    | order       | value      |
 * </pre>
 */
public final class Tuple {
    /** The longest part whose length takes one byte. */
    public static final int SHORT = 127;

    public static final int SHORT_LENGTHS = 3;

    private static final byte[] NONE = new byte[ByteBuf.SLACK];

    public byte[] bytes = NONE;
    public int from;
    public int groupEnd;
    public int keyEnd;
    public int end;

    public Tuple set(byte[] source, int start, int newGroupEnd, int newKeyEnd, int newEnd) {
        if (bytes != source) { // Storing a reference costs a write barrier.
            bytes = source;
        }
        from = start;
        groupEnd = newGroupEnd;
        keyEnd = newKeyEnd;
        end = newEnd;
        return this;
    }

    /** Returns the most bytes that {@link #writeTo} needs. */
    public int storedSize() {
        return end - from + 15;
    }

    /** Appends the lengths of the three parts, and then the parts. */
    public void writeTo(ByteBuf out) {
        out.reserve(storedSize());
        byte[] target = out.bytes;
        int at = out.size;
        int length = end - from;
        if (length <= SHORT) {
            putShortLengths(target, at, groupEnd - from, keyEnd - groupEnd, end - keyEnd);
            at += SHORT_LENGTHS;
        } else {
            at = Varint.put(target, at, groupEnd - from);
            at = Varint.put(target, at, keyEnd - groupEnd);
            at = Varint.put(target, at, end - keyEnd);
        }
        Swar.copy(bytes, from, target, at, length);
        out.size = at + length;
    }

    /** Writes the lengths of a tuple whose parts are each at most {@link #SHORT} bytes. */
    public static void putShortLengths(byte[] target, int at, int group, int order, int value) {
        target[at] = (byte) (group << 1 | 1);
        target[at + 1] = (byte) (order << 1 | 1);
        target[at + 2] = (byte) (value << 1 | 1);
    }

    /** Points at what {@link #writeTo} stored. The next stored tuple starts at {@link #end}. */
    public Tuple read(byte[] source, int at) {
        int lengths = (int) Swar.word(source, at);
        if ((lengths & 0x010101) != 0x010101) {
            return readLong(source, at);
        }
        int group = at + 3 + (lengths >>> 1 & 0x7F);
        int key = group + (lengths >>> 9 & 0x7F);
        return set(source, at + 3, group, key, key + (lengths >>> 17 & 0x7F));
    }

    private Tuple readLong(byte[] source, int at) {
        ByteReader in = new ByteReader().reset(source, at);
        int group = (int) in.varint();
        int key = group + (int) in.varint();
        int all = key + (int) in.varint();
        return set(source, in.at, in.at + group, in.at + key, in.at + all);
    }

    public int compareKeys(Tuple other) {
        return Swar.compare(bytes, from, keyEnd, other.bytes, other.from, other.keyEnd);
    }
}
