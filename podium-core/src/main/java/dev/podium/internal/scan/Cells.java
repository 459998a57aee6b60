package dev.podium.internal.scan;

/** One column of a batch: the cell of row {@code i} is the batch's bytes from {@code from[i]} to {@code to[i]}. */
public final class Cells {
    public final int[] from = new int[Batch.CAPACITY];
    public final int[] to = new int[Batch.CAPACITY];

    public void set(int row, int start, int end) {
        from[row] = start;
        to[row] = end;
    }

    void keep(int[] rows, int count) {
        keep(from, rows, count);
        keep(to, rows, count);
    }

    /** Keeps only some rows of a column, which are listed in order. */
    public static void keep(int[] column, int[] rows, int count) {
        for (int row = 0; row < count; row++) {
            column[row] = column[rows[row]];
        }
    }
}
