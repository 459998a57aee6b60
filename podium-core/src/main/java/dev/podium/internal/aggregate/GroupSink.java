package dev.podium.internal.aggregate;

import dev.podium.internal.scan.Cells;

/** Takes keys with their states. An instance belongs to one thread. */
public interface GroupSink {
    void accept(byte[] key, int from, int to, States states, int at);

    /** Takes a batch of keys, whose states are at these places. */
    default void acceptAll(byte[] bytes, Cells keys, int count, States states, int[] places) {
        for (int row = 0; row < count; row++) {
            accept(bytes, keys.from[row], keys.to[row], states, places[row]);
        }
    }

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
