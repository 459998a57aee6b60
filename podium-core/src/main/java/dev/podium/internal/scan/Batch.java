package dev.podium.internal.scan;

import static java.util.Objects.requireNonNull;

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
    private final Cells[] cells;

    private final @Nullable LateCells[] late;
    private final List<LateCells> fillers = new ArrayList<>();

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
        late = new LateCells[columns];
        for (int i = 0; i < columns; i++) {
            cells[i] = new Cells();
        }
    }

    /** Empties it of rows. */
    public void clear() {
        size = 0;
        Arrays.fill(late, null);
        fillers.clear();
    }

    public Cells cells(int slot) {
        if (late[slot] != null) {
            fill(slot);
        }
        return cells[slot];
    }

    private void fill(int slot) {
        LateCells filler = requireNonNull(late[slot]);
        late[slot] = null;
        filler.fill(this, slot, cells[slot]);
    }

    /** Leaves a slot empty until it is asked for. A filler's slots must be given one after the other. */
    public void fillLate(int slot, LateCells filler) {
        late[slot] = filler;
        if (fillers.isEmpty() || fillers.get(fillers.size() - 1) != filler) {
            fillers.add(filler);
        }
    }

    /** Returns who is to fill a slot, unless that is done. */
    public @Nullable LateCells filler(int slot) {
        return late[slot];
    }

    /** Fills all slots now, so that rows can be added. */
    void fillAll() {
        for (int slot = 0; slot < late.length && !fillers.isEmpty(); slot++) {
            cells(slot);
        }
        fillers.clear();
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
        keep(kept, count);
    }

    /** Keeps only some rows, which are listed in order. None may be marked as dropped. */
    public void keep(int[] rows, int count) {
        size = count;
        records.keep(rows, count);
        for (int slot = 0; slot < cells.length; slot++) {
            if (late[slot] == null) {
                cells[slot].keep(rows, count);
            }
        }
        for (int i = 0; i < fillers.size(); i++) {
            fillers.get(i).keep(rows, count);
        }
        for (Numbers column : numbers) {
            column.keep(rows, count);
        }
        for (int row = 0; offsets != null && row < count; row++) {
            offsets[row] = offsets[rows[row]];
        }
    }
}
