package dev.podium.hadoop.job;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/** Reads pages of tuples out of Hadoop's values, whose arrays lack the slack that the kernel counts on. */
public final class Pages implements TupleCursor {
    private final ByteBuf page = new ByteBuf();
    private final Tuple tuple = new Tuple();
    private int next;

    public Pages of(BytesWritable value) {
        page.size = 0;
        page.add(value.getBytes(), 0, value.getLength());
        next = 0;
        return this;
    }

    ByteBuf bytes() {
        return page;
    }

    @Override
    public @Nullable Tuple next() {
        if (next == page.size) {
            return null;
        }
        next = tuple.read(page.bytes, next).end;
        return tuple;
    }
}
