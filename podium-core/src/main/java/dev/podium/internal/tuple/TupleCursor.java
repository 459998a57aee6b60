package dev.podium.internal.tuple;

import org.jspecify.annotations.Nullable;

/** Gives tuples one by one. */
public interface TupleCursor {
    /** Returns the next tuple, which is valid until the next call, or null at the end. */
    @Nullable
    Tuple next();

    /** Gives all remaining tuples to a sink, without finishing it. */
    default void drainTo(TupleSink sink) {
        for (Tuple tuple = next(); tuple != null; tuple = next()) {
            sink.accept(tuple);
        }
    }
}
