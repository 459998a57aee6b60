package dev.podium.internal.scan;

/** Fills slots of a batch only if they are asked for, and only for the rows that are left by then. */
public interface LateCells {
    /** Sets the cells of all rows. The batch's data must keep its array, which the caller may hold. */
    void fill(Batch batch, int slot, Cells cells);

    /** Follows the batch in keeping only some rows, which are listed in order. */
    void keep(int[] rows, int count);
}
