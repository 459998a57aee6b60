package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;

/** Up to {@link #CAPACITY} rows of one file, column by column, so that each step on them is one short loop. */
public final class Batch {
    public static final int CAPACITY = 1024;

    /** The block that was read, and behind it the cells that were made for these rows. */
    public final ByteBuf data;

    /** The scanned columns, and then those that later steps make. */
    public final Cells[] cells;

    /** Each row's whole record, without its line end. */
    public final Cells records = new Cells();

    public int size;
    public int file;

    /** The offset in the file's text of the first byte of {@link #data}. */
    public long base;

    /** Whether the block is known to be all ASCII, so that scanned cells are valid and in normal form. */
    public boolean ascii;

    private final Faults faults;

    public Batch(ByteBuf data, int columns, Faults faults) {
        this.data = data;
        this.faults = faults;
        cells = new Cells[columns];
        for (int i = 0; i < columns; i++) {
            cells[i] = new Cells();
        }
    }

    /** Reports a record, at this index of {@link #data}, that does not become a row. */
    public void rejectRecord(int start, Faults.Severity severity, String problem) {
        faults.report(file, base + start, severity, problem);
    }
}
