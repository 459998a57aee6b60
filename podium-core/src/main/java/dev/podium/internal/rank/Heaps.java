package dev.podium.internal.rank;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.tuple.Tuple;
import java.util.Arrays;

/**
 * Many binary heaps in shared pages, each with its worst entry on top. An entry is a tuple, whose key gives the
 * exact order, and a double that settles most comparisons without looking at it.
 */
final class Heaps {
    private static final int SMALLEST = 4;
    private static final int PAGE_BITS = 10;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final double DOUBT = 1e-11;

    private final TupleSlots tuples = new TupleSlots();

    /** An entry is two words: the address of its tuple, and its merit. */
    private long[][] pages = {new long[2 * PAGE]};

    private int pageCount = 1;
    private int used;
    private final long[] worst = new long[Batch.CAPACITY];
    private final Tuple left = new Tuple();
    private final Tuple right = new Tuple();

    /** Returns a number below which a merit is surely worse. It is NaN, which nothing is below, if the merit is. */
    static double floor(double merit) {
        return merit - Math.abs(merit) * DOUBT;
    }

    long bytes() {
        return tuples.bytes() + 2L * Long.BYTES * used;
    }

    void clear() {
        tuples.clear();
        used = 0;
    }

    /** Pulls heaps and the slots that they will free next into the cache, and spoils the list of their starts. */
    void warm(int[] starts, int count) {
        for (int i = 0; i < count; i++) {
            worst[i] = address(starts[i]);
            int rightChild = Math.min(starts[i] + 2, Math.max(0, used - 1));
            starts[i] = (int) word(rightChild, 1);
        }
        for (int i = 0; i < count && used > 0; i++) {
            starts[i] = tuples.touch(worst[i]);
        }
    }

    double merit(int entry) {
        return Double.longBitsToDouble(word(entry, 1));
    }

    long address(int entry) {
        return word(entry, 0);
    }

    private long word(int entry, int which) {
        return pages[entry >>> PAGE_BITS][2 * (entry & (PAGE - 1)) + which];
    }

    private void set(int entry, long address, double merit) {
        long[] page = pages[entry >>> PAGE_BITS];
        page[2 * (entry & (PAGE - 1))] = address;
        page[2 * (entry & (PAGE - 1)) + 1] = Double.doubleToRawLongBits(merit);
    }

    Tuple read(long address, Tuple view) {
        return tuples.read(address, view);
    }

    /** Adds to a heap that will never pass {@code limit}. Returns its start, which changes when it outgrows its room. */
    int push(int oldStart, int size, long limit, double merit, Tuple tuple) {
        int start = oldStart;
        if (size == 0 || (size >= SMALLEST && Integer.bitCount(size) == 1)) {
            start = allocate((int) Math.min(limit, Math.max(SMALLEST, 2 * size)));
            for (int i = 0; i < size; i++) {
                set(start + i, address(oldStart + i), merit(oldStart + i));
            }
        }
        set(start + size, tuples.add(tuple), merit);
        for (int at = size; at > 0 && isWorse(start + at, start + (at - 1) / 2); at = (at - 1) / 2) {
            swap(start + at, start + (at - 1) / 2);
        }
        return start;
    }

    /** The tuple that is replaced can be read until the next is stored. */
    void replaceWorst(int start, int size, double merit, Tuple tuple) {
        long replaced = address(start);
        set(start, tuples.add(tuple), merit);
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
        while (used > pageCount * PAGE) {
            if (pageCount == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pageCount);
            }
            pages[pageCount++] = new long[2 * PAGE];
        }
        return used - room;
    }

    private boolean isWorse(int a, int b) {
        double first = merit(a);
        double second = merit(b);
        return first < floor(second)
                || (!(second < floor(first)) && read(address(a), left).compareKeys(read(address(b), right)) > 0);
    }

    private void swap(int a, int b) {
        long address = address(a);
        double merit = merit(a);
        set(a, address(b), merit(b));
        set(b, address, merit);
    }
}
