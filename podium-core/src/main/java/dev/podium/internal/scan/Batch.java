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

    /** Each row's offset in its file, when the rows do not come from one block. */
    public long @Nullable [] offsets;

    /** The rows that {@link #reject} has dropped since this was last set to 0. */
    public int rejected;

    private final List<Numbers> numbers = new ArrayList<>();
    private final Faults faults;
    private final boolean[] dropped = new boolean[CAPACITY];
    private final int[] kept = new int[CAPACITY];
    private boolean anyDropped;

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
        dropIf(row, true);
    }

    /** Marks a row for the next {@link #compact}. */
    public void dropIf(int row, boolean condition) {
        dropped[row] |= condition;
        anyDropped |= condition;
    }

    /** Closes the gaps that dropped rows leave. */
    public void compact() {
        if (!anyDropped) {
            return;
        }
        int count = 0;
        for (int row = 0; row < size; row++) {
            kept[count] = row;
            count += dropped[row] ? 0 : 1;
        }
        Arrays.fill(dropped, false);
        anyDropped = false;
        size = count;
        keep(records);
        for (Cells column : cells) {
            keep(column);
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

    private void keep(Cells column) {
        for (int row = 0; row < size; row++) {
            column.set(row, column.from[kept[row]], column.to[kept[row]]);
        }
    }
}
