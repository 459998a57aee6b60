package dev.podium.internal.rank;

import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.KeyNumbers;
import dev.podium.internal.task.SharedFloors;
import dev.podium.internal.task.Task;

/**
 * For {@code --per} keys that are small whole numbers, the merit below which a row is hopeless. It takes four bytes for
 * each group, so most rows are turned away from the cache, without a look at the table of groups.
 */
final class NumberedFloors {
    private final KeyNumbers keys;
    private final SharedFloors shared;
    private int[] floors = new int[0];
    private boolean numbered;

    NumberedFloors(Task task) {
        keys = new KeyNumbers(task.share / 32);
        shared = task.floors;
    }

    /** Keeps in a list only the rows that may be good enough, and returns how many they are. */
    int sift(byte[] bytes, Cells cells, int size, double[] merits, int[] rows, int count) {
        int range = keys.read(bytes, cells, size);
        numbered = range > 0;
        floors = shared.covering(range);
        return numbered ? keepHopeful(merits, rows, count) : count;
    }

    private int keepHopeful(double[] merits, int[] rows, int count) {
        long[] numbers = keys.numbers;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += 1 - (int) ((coarse(merits[row]) - Integer.toUnsignedLong(floors[(int) numbers[row]])) >>> 63);
        }
        return kept;
    }

    /** Notes the floor of the group of a row of the last batch. */
    void raise(int row, double floor) {
        if (numbered
                && !Double.isNaN(floor)
                && coarse(floor) > Integer.toUnsignedLong(floors[(int) keys.numbers[row]])) {
            floors[(int) keys.numbers[row]] = (int) coarse(floor);
        }
    }

    /** Returns 32 bits that never fall as a merit rises, and are highest for NaN. They compare without a branch. */
    private static long coarse(double merit) {
        long bits = Double.doubleToLongBits(merit + 0.0);
        return (bits ^ (bits >> 63 | Long.MIN_VALUE)) >>> 32;
    }
}
