package dev.podium.internal.aggregate;

import dev.podium.internal.scan.Cells;
import org.jspecify.annotations.Nullable;

/** Takes keys with their states. An instance belongs to one thread. */
public interface GroupSink {
    void accept(byte[] key, int from, int to, States states, int at);

    /** Takes a batch of keys, whose states are at these places. */
    default void acceptAll(byte[] bytes, Cells keys, int count, States states, int[] places) {
        for (int row = 0; row < count; row++) {
            accept(bytes, keys.from[row], keys.to[row], states, places[row]);
        }
    }

    /**
     * Deals with those of some groups whose keys it does not need, and leaves the places of the others at the start of the
     * list. Returns their number.
     */
    default int sift(States states, int[] places, int count) {
        return count;
    }

    /** Returns where a task may leave its last table, instead of draining it into this sink. */
    default @Nullable SmallTables smallTables() {
        return null;
    }

    /** Passes on whatever is held back, and finishes the sink behind this one. */
    default void finish() {}
}
