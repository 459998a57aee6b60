package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;

/** Writes each group as a tuple: its key, and its state as the value. */
public final class GroupTuples implements GroupSink {
    private final StateLayout layout;
    private final TupleSink out;
    private final TupleBuilder builder = new TupleBuilder();

    public GroupTuples(StateLayout layout, TupleSink out) {
        this.layout = layout;
        this.out = out;
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        ByteBuf buffer = builder.begin();
        buffer.add(key, from, to);
        builder.endGroup();
        layout.write(states, at, buffer);
        out.accept(builder.build());
    }

    @Override
    public void finish() {
        out.finish();
    }
}
