package dev.podium.bench.data;

import java.util.SplittableRandom;

/** Draws ranks from 0 in proportion to (rank + offset)^-exponent, in constant time, by the alias method. */
final class Zipf {
    /** The high half is the chance, out of 2^31, that a slot gives its own rank; the low half is its other rank. */
    private final long[] slots;

    Zipf(int count, double exponent, double offset) {
        double[] load = new double[count];
        double total = 0;
        for (int rank = 0; rank < count; rank++) {
            load[rank] = StrictMath.pow(rank + offset, -exponent);
            total += load[rank];
        }
        slots = new long[count];
        for (int rank = 0; rank < count; rank++) {
            load[rank] *= count / total;
            slots[rank] = rank;
        }
        // Loads fall with rank, so the slots can be filled from the end, each from the last one that is still overfull.
        int donor = count - 1;
        for (int rank = count - 1; rank > 0; rank--) {
            while (donor > 0 && (donor >= rank || load[donor] < 1)) {
                donor--;
            }
            slots[rank] = (long) (load[rank] * 0x1p31) << 32 | donor;
            load[donor] -= 1 - load[rank];
        }
    }

    int next(SplittableRandom random) {
        long bits = random.nextLong();
        int rank = (int) (((bits >>> 32) * slots.length) >>> 32);
        long slot = slots[rank];
        return (bits & Integer.MAX_VALUE) < slot >>> 32 ? rank : (int) slot;
    }
}
