package dev.podium.internal.number;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One column of a batch, as numbers. */
public final class Numbers {
    /** In place of a scale: the cell has no value. */
    public static final int MISSING = -1;

    /** In place of a scale: the value is too long for {@link #unscaled}. */
    private static final int BIG = -2;

    public final long[] unscaled;
    public final int[] scale;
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

    public void move(int from, int to) {
        unscaled[to] = unscaled[from];
        scale[to] = scale[from];
        if (scale[from] == BIG) {
            big[to] = big[from];
        }
    }
}
