package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import java.util.Arrays;

/** Reads the cells of rows that follow each other in a {@link CsvIndex}, a column at a time. */
final class CsvColumns implements LateCells {
    private final CsvIndex index;
    private final int[] columns;
    private final int width;
    private final int delimiterLength;

    /** Whether each slot needed tidying the last time, which makes it pointless to ask first. */
    private final boolean[] untidy;

    private int firstRow;
    private int firstCell;

    /** The first cell of each row, once some rows have been dropped. */
    private final int[] firstCells = new int[Batch.CAPACITY];

    private boolean thinned;

    CsvColumns(CsvIndex index, int[] columns, int width, int delimiterLength) {
        this.index = index;
        this.columns = columns;
        this.width = width;
        this.delimiterLength = delimiterLength;
        untidy = new boolean[columns.length];
    }

    /** Sees to the cells of the batch's rows from one on. If they are all its rows, that can wait. */
    void addRows(Batch batch, int row, int cell) {
        firstRow = row;
        firstCell = cell;
        thinned = false;
        for (int slot = 0; slot < columns.length && row < batch.size; slot++) {
            if (columns[slot] < 0 || columns[slot] >= width) {
                Arrays.fill(batch.cells(slot).from, row, batch.size, 0);
                Arrays.fill(batch.cells(slot).to, row, batch.size, 0);
            } else if (row == 0 && !index.doubledQuotes) {
                batch.fillLate(slot, this);
            } else {
                fill(batch, slot, batch.cells(slot));
            }
        }
    }

    @Override
    public void keep(int[] rows, int count) {
        if (thinned) {
            Cells.keep(firstCells, rows, count);
            return;
        }
        for (int row = 0; row < count; row++) {
            firstCells[row] = firstCell + rows[row] * width;
        }
        thinned = true;
    }

    @Override
    public void fill(Batch batch, int slot, Cells cells) {
        int size = batch.size;
        int back = Math.min(1, columns[slot]); // The steps to the end of the cell before, if the row has one.
        if (thinned) {
            gatherThinned(columns[slot], back, cells, size);
        } else {
            gather(firstCell + columns[slot], back, cells, size);
        }
        if (columns[slot] == 0) { // A row may start behind several line ends.
            System.arraycopy(batch.records.from, firstRow, cells.from, firstRow, size - firstRow);
        }
        if (!index.bare && (untidy[slot] || mayBeUntidy(batch.data.bytes, cells, size))) {
            untidy[slot] = tidy(batch.data, cells, size);
        }
    }

    private void gather(int first, int back, Cells cells, int size) {
        int[] ends = index.ends;
        int[] from = cells.from;
        int[] to = cells.to;
        int step = width;
        int shift = delimiterLength;
        for (int row = firstRow, cell = first; row < size; row++, cell += step) {
            from[row] = ends[cell - back] + shift;
            to[row] = ends[cell];
        }
    }

    private void gatherThinned(int column, int back, Cells cells, int size) {
        int[] ends = index.ends;
        for (int row = 0; row < size; row++) {
            int cell = firstCells[row] + column;
            cells.set(row, ends[cell - back] + delimiterLength, ends[cell]);
        }
    }

    /** The space and the quote are among the lowest bytes. */
    private boolean mayBeUntidy(byte[] bytes, Cells cells, int size) {
        int[] from = cells.from;
        int[] to = cells.to;
        int low = 0;
        for (int row = firstRow; row < size; row++) {
            low |= ((bytes[from[row]] & 0xFF) - '#') | ((bytes[Math.max(0, to[row] - 1)] & 0xFF) - '#');
        }
        return low < 0;
    }

    /** Returns whether a cell changed, or may have. */
    private boolean tidy(ByteBuf data, Cells cells, int size) {
        byte[] bytes = data.bytes;
        int found = unquote(bytes, cells, size);
        for (int row = firstRow; (found < 0 || index.doubledQuotes) && row < size; row++) {
            int from = cells.from[row];
            if (from == 0 || bytes[from - 1] != '"') {
                trim(bytes, cells, row);
            } else if (index.doubledQuotes) {
                CsvSplitter.unescape(data, cells, row);
            }
        }
        return found != 0;
    }

    /**
     * Takes the quotes off, with no branch to mispredict. Returns a negative number if a space may stand at the edge of
     * a cell, and else whether there were quotes.
     */
    private int unquote(byte[] bytes, Cells cells, int size) {
        int[] from = cells.from;
        int[] to = cells.to;
        int spaces = 0;
        int quotes = 0;
        for (int row = firstRow; row < size; row++) {
            int first = bytes[from[row]] & 0xFF;
            int last = bytes[Math.max(0, to[row] - 1)] & 0xFF;
            int quoted = ((first ^ '"') - 1) >>> 31;
            spaces |= ((first ^ ' ') - 1) | ((last ^ ' ') - 1);
            quotes |= quoted;
            from[row] += quoted;
            to[row] -= quoted;
        }
        return spaces < 0 ? -1 : quotes;
    }

    private static void trim(byte[] bytes, Cells cells, int row) {
        while (cells.from[row] < cells.to[row] && bytes[cells.from[row]] == ' ') {
            cells.from[row]++;
        }
        while (cells.from[row] < cells.to[row] && bytes[cells.to[row] - 1] == ' ') {
            cells.to[row]--;
        }
    }
}
