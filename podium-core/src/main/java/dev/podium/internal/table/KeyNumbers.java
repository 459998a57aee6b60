package dev.podium.internal.table;

import dev.podium.internal.number.AlikeNumbers;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;

/** Reads a batch's keys as indexes of an array, if they all are small whole numbers, as ids often are. */
public final class KeyNumbers {
    private static final int FREE_RANGE = 1 << 18;
    private static final int LONGEST = 1 << 24;

    public final long[] numbers = new long[Batch.CAPACITY];

    private final AlikeNumbers reader = new AlikeNumbers(Batch.CAPACITY);
    private final long most;
    private long rows;

    /** Takes the longest array that there is memory for. */
    public KeyNumbers(long most) {
        this.most = Math.min(most, LONGEST);
    }

    /**
     * Reads the keys into {@link #numbers}, and returns a power of two above them all. Returns 0 if some key is no such
     * number, or is so large that the rows so far would not pay for the array.
     */
    public int read(byte[] bytes, Cells keys, int count) {
        rows += count;
        if (count == 0
                || !isShortDigits(bytes, keys.from[0], keys.to[0])
                || !reader.readWhole(bytes, keys.from, keys.to, count, numbers)) {
            return 0;
        }
        return range(count);
    }

    /** Does the same with codes that stand for the keys. */
    public int take(int[] codes, int count) {
        rows += count;
        for (int i = 0; i < count; i++) {
            numbers[i] = codes[i];
        }
        return range(count);
    }

    private int range(int count) {
        long range = 2 * Long.highestOneBit(union(numbers, count));
        return affords(range) ? (int) range : 0;
    }

    /** Returns whether an array of this length is worth its memory by now. */
    public boolean affords(long length) {
        return length <= Math.min(most, FREE_RANGE + 2 * rows);
    }

    /** One look at the first key spares reading a whole column of texts such as 2025-03 or 4.5. */
    private static boolean isShortDigits(byte[] bytes, int from, int to) {
        return to - from <= 8 && NumberSyntax.digitsEnd(bytes, from, to) == to;
    }

    private static long union(long[] numbers, int count) {
        long bits = 1;
        for (int i = 0; i < count; i++) {
            bits |= numbers[i];
        }
        return bits;
    }
}
