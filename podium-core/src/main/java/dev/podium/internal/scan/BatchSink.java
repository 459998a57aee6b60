package dev.podium.internal.scan;

/** Takes batches of rows, and may change them. An instance belongs to one thread. */
public interface BatchSink {
    void accept(Batch batch);

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
