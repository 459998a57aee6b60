package dev.podium.internal.tuple;

/** Takes tuples. An instance belongs to one thread. */
public interface TupleSink {
    /** Takes a tuple, which is valid only during the call. */
    void accept(Tuple tuple);

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
