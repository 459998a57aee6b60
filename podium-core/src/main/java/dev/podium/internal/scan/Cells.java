package dev.podium.internal.scan;

/** One column of a batch: the cell of row {@code i} is the batch's bytes from {@code from[i]} to {@code to[i]}. */
public final class Cells {
    public final int[] from = new int[Batch.CAPACITY];
    public final int[] to = new int[Batch.CAPACITY];

    public void set(int row, int start, int end) {
        from[row] = start;
        to[row] = end;
    }
}
