package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Up to {@link #CAPACITY} rows of one file, column by column, so that each step on them is one short loop. */
public final class Batch {
    public static final int CAPACITY = 1024;

    /** The block that was read, and behind it the cells that were made for these rows. */
    public final ByteBuf data;

    /** The scanned columns, and then those that later steps make. An index here is called a slot. */
    public final Cells[] cells;

    /** Each row's whole record, without its line end. */
    public final Cells records = new Cells();

    public int size;
    public int file;

    /** The offset in the file's text of the first byte of {@link #data}. */
    public long base;

    /** Whether the scanner knows all its cells to be ASCII, and so valid and in normal form. */
    public boolean ascii;

    /** Each row's offset in its file, when the rows do not come from one block. */
    public long @Nullable [] offsets;

    /** The rows that {@link #reject} has dropped since this was last set to 0. */
    public int rejected;

    private final List<Numbers> numbers = new ArrayList<>();
    private final Faults faults;
    private final int[] dropped = new int[CAPACITY];
    private final int[] kept = new int[CAPACITY];
    private int anyDropped;

    public Batch(ByteBuf data, int columns, Faults faults) {
        this.data = data;
        this.faults = faults;
        cells = new Cells[columns];
        for (int i = 0; i < columns; i++) {
            cells[i] = new Cells();
        }
    }

    /** Returns a column of numbers. These are counted apart from the slots. */
    public Numbers numbers(int index) {
        while (numbers.size() <= index) {
            numbers.add(new Numbers(CAPACITY));
        }
        return numbers.get(index);
    }

    public long offset(int row) {
        return offsets != null ? offsets[row] : base + records.from[row];
    }

    /** Reports a record, at this index of {@link #data}, that does not become a row. */
    public void rejectRecord(int start, Faults.Severity severity, String problem) {
        faults.report(file, base + start, severity, problem);
    }

    /** Reports a bad row, and drops it. */
    public void reject(int row, Faults.Severity severity, String problem) {
        faults.report(file, offset(row), severity, problem);
        rejected++;
        drop(row);
    }

    /** Marks a row for the next {@link #compact}. */
    public void drop(int row) {
        dropIf(row, 1);
    }

    /** Drops a row if a flag is 1 and not 0. A number spares the branch that a filter would mispredict. */
    public void dropIf(int row, int flag) {
        dropped[row] |= flag;
        anyDropped |= flag;
    }

    /** Closes the gaps that dropped rows leave. */
    public void compact() {
        if (anyDropped == 0) {
            return;
        }
        int count = 0;
        for (int row = 0; row < size; row++) {
            kept[count] = row;
            count += 1 - dropped[row];
        }
        Arrays.fill(dropped, 0);
        anyDropped = 0;
        size = count;
        keep(records.from);
        keep(records.to);
        for (Cells column : cells) {
            keep(column.from);
            keep(column.to);
        }
        for (Numbers column : numbers) {
            for (int row = 0; row < count; row++) {
                column.move(kept[row], row);
            }
        }
        for (int row = 0; offsets != null && row < count; row++) {
            offsets[row] = offsets[kept[row]];
        }
    }

    private void keep(int[] column) {
        int count = size;
        for (int row = 0; row < count; row++) {
            column[row] = column[kept[row]];
        }
    }
}
