package dev.podium.internal.aggregate;

/** Takes keys with their states. An instance belongs to one thread. */
public interface GroupSink {
    void accept(byte[] key, int from, int to, States states, int at);

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
