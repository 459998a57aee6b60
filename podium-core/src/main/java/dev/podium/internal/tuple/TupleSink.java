package dev.podium.internal.tuple;

import dev.podium.internal.bytes.ByteBuf;

/** Takes tuples. An instance belongs to one thread. */
public interface TupleSink {
    /** Takes a tuple, which is valid only during the call. */
    void accept(Tuple tuple);

    /** Takes all the tuples that are stored in a buffer. */
    default void acceptAll(ByteBuf stored) {
        Tuple tuple = new Tuple();
        for (int at = 0; at < stored.size; at = tuple.end) {
            accept(tuple.read(stored.bytes, at));
        }
    }

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
