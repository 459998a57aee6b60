package dev.podium.internal.scan;

/** Finds the records of one input format. An instance belongs to one thread. */
public interface RecordScanner {
    /**
     * Fills an empty batch with rows from a range of its {@link Batch#data}, and stops when it is full or earlier.
     *
     * <p>The range starts at a record and ends just after a line end. A scanner sets {@link Batch#records} and the
     * first of {@link Batch#cells} for each row, reports bad records with {@link Batch#rejectRecord}, and never
     * changes the range. It appends a cell that it has to rewrite to the data. It need not check for valid UTF-8.
     *
     * @return where the next record starts, which is {@code from} only if the range ends inside the first record
     */
    int scan(Batch batch, int from, int to);
}
