package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;

/** Writes each group as a tuple: its key, and its state as the value. */
public final class GroupTuples implements GroupSink {
    private static final int ENOUGH_BYTES = 8 << 10;

    private final StateLayout layout;
    private final TupleSink out;
    private final Tuple longTuple = new Tuple();
    private final ByteBuf stored = new ByteBuf();

    public GroupTuples(StateLayout layout, TupleSink out) {
        this.layout = layout;
        this.out = out;
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        int start = stored.size;
        int keyEnd = start + Tuple.SHORT_LENGTHS + to - from;
        stored.reserve(keyEnd - start);
        Swar.copy(key, from, stored.bytes, start + Tuple.SHORT_LENGTHS, to - from);
        stored.size = keyEnd;
        layout.write(states, at, stored);
        if (to - from > Tuple.SHORT || stored.size - keyEnd > Tuple.SHORT) {
            out.accept(longTuple.set(stored.bytes, start + Tuple.SHORT_LENGTHS, keyEnd, keyEnd, stored.size));
            stored.size = start;
            return;
        }
        Tuple.putShortLengths(stored.bytes, start, to - from, 0, stored.size - keyEnd);
        if (stored.size > ENOUGH_BYTES) {
            flush();
        }
    }

    /** Passes on what is held back. Groups may overtake each other. */
    public void flush() {
        out.acceptAll(stored);
        stored.size = 0;
    }

    @Override
    public void finish() {
        flush();
        out.finish();
    }
}
