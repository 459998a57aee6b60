package dev.podium.internal.aggregate;

import java.util.concurrent.ThreadLocalRandom;

/** Finds the value of a given rank without sorting. No two values may be 2^63 or more apart. */
final class Quickselect {
    private Quickselect() {}

    /** Returns the value that sorting would put at an index, and leaves none that is larger before it. */
    static long select(long[] values, int size, int index) {
        int from = 0;
        int to = size;
        while (true) {
            long pivot = values[ThreadLocalRandom.current().nextInt(from, to)];
            int below = moveBelowToFront(values, from, to, pivot);
            if (index < below) {
                to = below;
                continue;
            }
            // Equal values are set aside only when nothing else makes progress.
            if (below == from) {
                below = moveBelowToFront(values, from, to, pivot + 1);
                if (index < below) {
                    return pivot;
                }
            }
            from = below;
        }
    }

    /** Swaps at every step, since a branch on the values would be mispredicted. */
    private static int moveBelowToFront(long[] values, int from, int to, long bound) {
        int front = from;
        for (int i = from; i < to; i++) {
            long value = values[i];
            values[i] = values[front];
            values[front] = value;
            front += (int) ((value - bound) >>> 63);
        }
        return front;
    }
}
