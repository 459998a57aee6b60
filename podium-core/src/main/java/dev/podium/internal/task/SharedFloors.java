package dev.podium.internal.task;

import java.util.Arrays;

/**
 * For each numbered {@code --per} group, a floor that some task of the run has reached, so that the others need not.
 * Floors are read and written without a lock: one that is lost or stale only lets more rows through.
 */
public final class SharedFloors {
    private volatile int[] floors = new int[0];

    /** Returns the floors of at least this many groups. 0 is the lowest, and they compare as unsigned. */
    public int[] covering(int groups) {
        int[] present = floors;
        return present.length >= groups ? present : grow(groups);
    }

    private synchronized int[] grow(int groups) {
        if (floors.length < groups) {
            floors = Arrays.copyOf(floors, groups);
        }
        return floors;
    }
}
