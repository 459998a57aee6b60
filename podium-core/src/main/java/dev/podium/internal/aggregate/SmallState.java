package dev.podium.internal.aggregate;

/**
 * A count with at most one sum, in a word. Nearly all states of keys that seldom repeat fit.
 *
 * <pre>
 * free (4 bits) | rows (12 bits) | scale (6 bits) | sum (42 bits)      lowest first; a count alone takes two bytes
 * </pre>
 */
final class SmallState {
    /** Stands for a state that does not fit. */
    static final long NONE = 0;

    private static final int FREE_BITS = 4;
    private static final int ROW_BITS = 12;
    private static final int SCALE_BITS = 6;
    private static final int NO_VALUES = (1 << SCALE_BITS) - 1;
    private static final int SCALE_SHIFT = FREE_BITS + ROW_BITS;
    private static final int SUM_SHIFT = SCALE_SHIFT + SCALE_BITS;

    private SmallState() {}

    static int bytes(StateLayout layout) {
        return layout.width == 1 ? SCALE_SHIFT / 8 : Long.BYTES;
    }

    /** Gives the words of states whose layout {@link StateLayout#isSimple}, and returns whether all fit. */
    static boolean packAll(StateLayout layout, long[] states, int[] places, int count, long[] into) {
        return (layout.width == 1 ? packCounts(states, places, count, into) : packSums(states, places, count, into))
                == 0;
    }

    private static long packCounts(long[] states, int[] places, int count, long[] into) {
        long misfits = 0;
        for (int i = 0; i < count; i++) {
            long rows = states[places[i]];
            long misfit = ((rows - 1) | -(rows >>> ROW_BITS)) >> 63;
            into[i] = (rows << FREE_BITS) & ~misfit;
            misfits |= misfit;
        }
        return misfits;
    }

    private static long packSums(long[] states, int[] places, int count, long[] into) {
        long misfits = 0;
        for (int i = 0; i < count; i++) {
            int at = places[i];
            long rows = states[at];
            long head = states[at + 1];
            long sum = states[at + 2];
            // Out of range if only some rows had a value.
            long scale = (head | sum) == 0 ? NO_VALUES : head - rows * Register.ONE_VALUE;
            long lost = rows >>> ROW_BITS
                    | scale >>> SCALE_BITS
                    | (sum ^ (sum << SUM_SHIFT >> SUM_SHIFT))
                    | (states[at + 3] ^ (sum >> 63));
            long misfit = ((rows - 1) | lost | -lost) >> 63;
            into[i] = (rows << FREE_BITS | scale << SCALE_SHIFT | sum << SUM_SHIFT) & ~misfit;
            misfits |= misfit;
        }
        return misfits;
    }

    /** Adds each word to the state at its place. */
    static void mergeAll(StateLayout layout, long[] words, int count, States states, int[] places) {
        long[] target = states.words;
        for (int i = 0; i < count; i++) {
            target[places[i]] += rows(words[i]);
        }
        if (layout.width > 1) {
            mergeSums(words, count, states, places);
        }
    }

    private static void mergeSums(long[] words, int count, States states, int[] places) {
        for (int i = 0; i < count; i++) {
            long word = words[i];
            int scale = (int) (word >>> SCALE_SHIFT) & NO_VALUES;
            if (scale != NO_VALUES) {
                Sums.addSum(states, places[i] + 1, rows(word), word >> SUM_SHIFT, scale);
            }
        }
    }

    private static long rows(long word) {
        return (word >>> FREE_BITS) & ((1 << ROW_BITS) - 1);
    }
}
