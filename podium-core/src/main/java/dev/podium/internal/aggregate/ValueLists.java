package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.table.CompositeKey;
import java.util.Arrays;

/**
 * Gathers the numbers of a median by group, so that one side key carries many of them. A row's word is appended to one
 * of a few bins, and a full bin is small enough to be sorted by group in the cache.
 *
 * <pre>
 * word   the group's number in the table, less the bits that chose the bin | unscaled value (32 bits)
 * </pre>
 */
final class ValueLists {
    private static final int BIN_BITS = 4;
    private static final int BINS = 1 << BIN_BITS;
    private static final int LARGEST_BIN = 1 << 18;
    private static final int LONGEST_LIST = 512;
    private static final long TOO_LARGE = Long.MAX_VALUE;

    private final GroupTable table;
    private final int register;
    private final boolean counts;
    private final GroupSink out;
    private final States once;
    private final int binWords;
    private final long[][] bins = new long[BINS][0];
    private final int[] sizes = new int[BINS];

    private final ByteBuf key = new ByteBuf();
    private int[] values = new int[0];
    private int scale;

    /** If it {@code counts}, a row and its value are added to the state only when the value is passed on. */
    ValueLists(GroupTable table, StateLayout layout, int register, boolean counts, long memory, GroupSink out) {
        this.counts = counts;
        this.table = table;
        this.register = register;
        this.out = out;
        binWords = (int) Math.max(8, Math.min(LARGEST_BIN, memory / BINS / Long.BYTES));
        once = layout.newState();
        once.words[0] = 1;
    }

    /** Adds those of a list of rows whose numbers are small enough. Leaves the others in it, and returns their count. */
    int addAll(int[] places, Numbers numbers, int[] rows, int count) {
        makeRoom(count);
        int left = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long value = numbers.unscaled[row];
            if (numbers.scale[row] != scale && value == (int) value) {
                value = rescale(value, numbers.scale[row]);
            }
            if (value == (int) value) {
                add(table.numberOf(places[row]), (int) value);
            } else {
                rows[left++] = row;
            }
        }
        return left;
    }

    /** Brings all rows' numbers to the lists' scale, and returns whether none is missing or too large for them. */
    boolean align(Numbers numbers, int count) {
        int common = numbers.align(count, scale);
        if (common < 0 || common > NumberList.SCALE) {
            return false;
        }
        raiseScale(common);
        long lost = 0;
        for (int row = 0; row < count; row++) {
            lost |= numbers.unscaled[row] ^ (int) numbers.unscaled[row];
        }
        return lost == 0;
    }

    void addAligned(int[] places, long[] unscaled, int count) {
        makeRoom(count);
        for (int row = 0; row < count; row++) {
            add(table.numberOf(places[row]), (int) unscaled[row]);
        }
    }

    private void raiseScale(int least) {
        if (least > scale) {
            flush();
            scale = least;
        }
    }

    /** Returns a value at the lists' scale, which may have to rise for it. */
    private long rescale(long value, int ownScale) {
        if (ownScale < 0 || ownScale > NumberList.SCALE) {
            return TOO_LARGE;
        }
        raiseScale(ownScale);
        return value * Decimal.powerOfTen(scale - ownScale);
    }

    private void add(int group, int value) {
        int bin = group & (BINS - 1);
        bins[bin][sizes[bin]++] = (long) (group >>> BIN_BITS) << 32 | Integer.toUnsignedLong(value);
    }

    /** Sees to it that any bin could take this many more words. */
    private void makeRoom(int count) {
        for (int bin = 0; bin < BINS; bin++) {
            if (sizes[bin] >= binWords) {
                flush(bin);
            }
            if (sizes[bin] + count > bins[bin].length) {
                bins[bin] = Arrays.copyOf(bins[bin], Math.min(binWords, 16 * sizes[bin]) + Batch.CAPACITY);
            }
        }
    }

    /** Must be called before the table forgets its groups. */
    void flush() {
        for (int bin = 0; bin < BINS; bin++) {
            if (sizes[bin] > 0) {
                flush(bin);
            }
        }
    }

    private void flush(int bin) {
        int[] ends = sortByGroup(bins[bin], sizes[bin]);
        for (int group = 0, start = 0; start < sizes[bin]; start = ends[group++]) {
            if (ends[group] > start) {
                passOn(group << BIN_BITS | bin, start, ends[group]);
            }
        }
        sizes[bin] = 0;
    }

    /** Fills {@link #values}, and returns where those of each group end. */
    private int[] sortByGroup(long[] words, int size) {
        int[] next = new int[(table.size() >>> BIN_BITS) + 2];
        for (int i = 0; i < size; i++) {
            next[(int) (words[i] >>> 32) + 1]++;
        }
        for (int group = 1; group < next.length; group++) {
            next[group] += next[group - 1];
        }
        int[] sorted = values.length >= size ? values : new int[words.length];
        for (int i = 0; i < size; i++) {
            sorted[next[(int) (words[i] >>> 32)]++] = (int) words[i];
        }
        values = sorted;
        return next;
    }

    private void passOn(int group, int from, int to) {
        if (counts) {
            table.countValues(group, to - from);
        }
        for (int start = from; start < to; start += LONGEST_LIST) {
            key.size = 0;
            table.appendKey(group, key);
            CompositeKey.beginSide(register, key);
            MedianKeys.writeList(values, start, Math.min(to, start + LONGEST_LIST), scale, key);
            out.accept(key.bytes, 0, key.size, once, 0);
        }
    }
}
