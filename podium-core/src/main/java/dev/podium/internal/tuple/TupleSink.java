package dev.podium.internal.tuple;

import dev.podium.internal.bytes.ByteBuf;
import org.jspecify.annotations.Nullable;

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

    /** Returns a way past the merging that this sink leads to, if the next stage merges too. The caller finishes it. */
    default @Nullable TupleSink shortcut() {
        return null;
    }

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
