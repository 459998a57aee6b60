package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;

/** Passes groups on, whether they come as they are or as the tuples that {@link GroupTuples} wrote. */
public final class TupleGroups implements TupleSink, GroupSink {
    private final StateLayout layout;
    private final GroupSink out;
    private final States decoded;
    private final ByteReader in = new ByteReader();

    public TupleGroups(StateLayout layout, GroupSink out) {
        this.layout = layout;
        this.out = out;
        decoded = layout.newState();
    }

    @Override
    public void accept(Tuple tuple) {
        layout.read(tuple, in, decoded);
        out.accept(tuple.bytes, tuple.from, tuple.keyEnd, decoded, 0);
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        out.accept(key, from, to, states, at);
    }

    @Override
    public void acceptAll(byte[] bytes, Cells keys, int count, States states, int[] places) {
        out.acceptAll(bytes, keys, count, states, places);
    }

    @Override
    public int sift(States states, int[] places, int count) {
        return out.sift(states, places, count);
    }

    @Override
    public void finish() {
        out.finish();
    }
}
