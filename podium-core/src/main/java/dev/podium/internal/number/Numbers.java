package dev.podium.internal.number;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One column of a batch, as numbers. */
public final class Numbers {
    /** In place of a scale: the cell has no value. */
    public static final int MISSING = -1;

    /** In place of a scale: the value is too long for {@link #unscaled}. */
    private static final int BIG = -2;

    /** After {@link #align}, no unscaled value is further from 0 than this. */
    public static final long SMALL = 1L << 32;

    public static final int NOT_SHARED = -1;

    private static final int MAX_SHIFT = 9;

    public final long[] unscaled;
    public final int[] scale;
    /** The scale of all rows, if it is known that they share it and are {@link #SMALL}. Whoever fills rows sets it. */
    public int sharedScale = NOT_SHARED;

    private final @Nullable BigDecimal[] big;

    public Numbers(int capacity) {
        unscaled = new long[capacity];
        scale = new int[capacity];
        big = new BigDecimal[capacity];
    }

    public void set(int row, Decimal value) {
        unscaled[row] = value.unscaled;
        scale[row] = value.big == null ? value.scale : BIG;
        big[row] = value.big;
    }

    /** Reads a row, unless its value is missing. */
    public boolean get(int row, Decimal into) {
        into.set(unscaled[row], scale[row]);
        if (scale[row] == BIG) {
            into.big = big[row];
        }
        return scale[row] != MISSING;
    }

    /**
     * Tries to bring the rows to a {@link #sharedScale} of at least {@code least}, and returns that. It fails if a value
     * is missing or would not be {@link #SMALL}. Either way each row keeps its value.
     */
    public int align(int size, int least) {
        if (sharedScale >= least) {
            return sharedScale;
        }
        int lowest = Integer.MAX_VALUE;
        int common = least;
        for (int row = 0; row < size; row++) {
            lowest = Math.min(lowest, scale[row]);
            common = Math.max(common, scale[row]);
        }
        if (lowest < 0 || common - lowest > MAX_SHIFT || !areSmall(size)) {
            return NOT_SHARED;
        }
        for (int row = 0; lowest < common && row < size; row++) {
            unscaled[row] *= Decimal.powerOfTen(common - scale[row]);
            scale[row] = common;
        }
        sharedScale = areSmall(size) ? common : NOT_SHARED;
        return sharedScale;
    }

    private boolean areSmall(int size) {
        long bits = 0;
        for (int row = 0; row < size; row++) {
            bits |= unscaled[row] + SMALL;
        }
        return bits >>> 1 < SMALL;
    }

    /** Keeps only some rows, which are listed in order. */
    public void keep(int[] rows, int count) {
        for (int row = 0; row < count; row++) {
            int from = rows[row];
            unscaled[row] = unscaled[from];
            scale[row] = scale[from];
            if (scale[row] == BIG) {
                big[row] = big[from];
            }
        }
    }
}
