package dev.podium.internal.rank;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.tuple.Tuple;
import java.util.Arrays;

/**
 * Many binary heaps in two shared arrays, each with its worst entry on top. An entry is a tuple, whose key gives the
 * exact order, and a double that settles most comparisons without looking at it.
 */
final class Heaps {
    private static final int SMALLEST = 4;
    private static final double DOUBT = 1e-11;

    private final TupleSlots tuples = new TupleSlots();
    private long[] addresses = new long[64];
    private double[] merits = new double[64];
    private int used;
    private final long[] worst = new long[Batch.CAPACITY];
    private final Tuple left = new Tuple();
    private final Tuple right = new Tuple();

    /** Returns a number below which a merit is surely worse. It is NaN, which nothing is below, if the merit is. */
    static double floor(double merit) {
        return merit - Math.abs(merit) * DOUBT;
    }

    /** An entry has 16 bytes, in arrays that may be half empty. */
    long bytes() {
        return tuples.bytes() + 32L * used;
    }

    void clear() {
        tuples.clear();
        used = 0;
    }

    /** Pulls heaps and the slots that they will free next into the cache, and spoils the list of their starts. */
    void warm(int[] starts, int count) {
        for (int i = 0; i < count; i++) {
            worst[i] = addresses[starts[i]];
            starts[i] = (int) Double.doubleToRawLongBits(merits[starts[i]]);
        }
        for (int i = 0; i < count && used > 0; i++) {
            starts[i] = tuples.touch(worst[i]);
        }
    }

    double merit(int entry) {
        return merits[entry];
    }

    long address(int entry) {
        return addresses[entry];
    }

    Tuple read(long address, Tuple view) {
        return tuples.read(address, view);
    }

    /** Adds to a heap that will never pass {@code limit}. Returns its start, which changes when it outgrows its room. */
    int push(int oldStart, int size, long limit, double merit, Tuple tuple) {
        int start = oldStart;
        if (size == 0 || (size >= SMALLEST && Integer.bitCount(size) == 1)) {
            start = allocate((int) Math.min(limit, Math.max(SMALLEST, 2 * size)));
            System.arraycopy(addresses, oldStart, addresses, start, size);
            System.arraycopy(merits, oldStart, merits, start, size);
        }
        store(start + size, merit, tuple);
        for (int at = size; at > 0 && isWorse(start + at, start + (at - 1) / 2); at = (at - 1) / 2) {
            swap(start + at, start + (at - 1) / 2);
        }
        return start;
    }

    /** The tuple that is replaced can be read until the next is stored. */
    void replaceWorst(int start, int size, double merit, Tuple tuple) {
        long replaced = addresses[start];
        store(start, merit, tuple);
        tuples.remove(replaced);
        for (int at = 0, child = 1; child < size; at = child, child = 2 * child + 1) {
            if (child + 1 < size && isWorse(start + child + 1, start + child)) {
                child++;
            }
            if (!isWorse(start + child, start + at)) {
                return;
            }
            swap(start + child, start + at);
        }
    }

    private int allocate(int room) {
        used += room;
        if (used > addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * used);
            merits = Arrays.copyOf(merits, addresses.length);
        }
        return used - room;
    }

    private void store(int entry, double merit, Tuple tuple) {
        addresses[entry] = tuples.add(tuple);
        merits[entry] = merit;
    }

    private boolean isWorse(int a, int b) {
        if (merits[a] < floor(merits[b])) {
            return true;
        }
        return !(merits[b] < floor(merits[a])) && read(addresses[a], left).compareKeys(read(addresses[b], right)) > 0;
    }

    private void swap(int a, int b) {
        long address = addresses[a];
        double merit = merits[a];
        addresses[a] = addresses[b];
        merits[a] = merits[b];
        addresses[b] = address;
        merits[b] = merit;
    }
}
