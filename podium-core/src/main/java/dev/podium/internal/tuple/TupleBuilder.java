package dev.podium.internal.tuple;

import dev.podium.internal.bytes.ByteBuf;

/** Makes tuples, part by part, in one reused buffer. */
public final class TupleBuilder {
    private final ByteBuf buffer = new ByteBuf();
    private final Tuple tuple = new Tuple();
    private int groupEnd;
    private int keyEnd;

    /** Starts a tuple, and returns the buffer to write its parts to. */
    public ByteBuf begin() {
        buffer.size = 0;
        return buffer;
    }

    public void endGroup() {
        groupEnd = buffer.size;
        keyEnd = buffer.size;
    }

    /** Ends a key that is longer than its group. */
    public void endKey() {
        keyEnd = buffer.size;
    }

    /** Returns the tuple as far as it is written. */
    public Tuple build() {
        return tuple.set(buffer.bytes, 0, groupEnd, keyEnd, buffer.size);
    }
}
