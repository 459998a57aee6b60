package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/** Cuts lines at runs of spaces and tabs, as awk does. A field that a line lacks is empty. */
public final class FieldsScanner implements RecordScanner {
    private static final long SPACES = ' ' * Swar.ONES;
    private static final long TABS = '\t' * Swar.ONES;

    private final LineIndex index = new LineIndex(false);
    private final Cells lines = new Cells();
    private final int[] columns;
    private final int maxFields;
    private final long fieldsToFind;

    /** The start and the end of each field of the current line. */
    private int[] bounds = new int[32];

    /**
     * Makes a scanner.
     *
     * @param columns the field for each cell, from 0, or -1 for an empty cell
     * @param maxFields the most fields that a good line has, or {@link Integer#MAX_VALUE}
     */
    public FieldsScanner(int[] columns, int maxFields) {
        this.columns = columns.clone();
        this.maxFields = maxFields;
        int last = maxFields == Integer.MAX_VALUE ? -1 : maxFields;
        for (int column : columns) {
            last = Math.max(last, column);
        }
        fieldsToFind = Math.max(1, last + 1L); // The first tells that a line is not blank.
    }

    @Override
    public int scan(Batch batch, int from, int to) {
        int next = index.list(batch.data.bytes, from, to, lines);
        batch.ascii = index.ascii;
        for (int line = 0; line < index.count; line++) {
            scanLine(batch, lines.from[line], lines.to[line]);
        }
        return next;
    }

    private void scanLine(Batch batch, int start, int end) {
        int count = findFields(batch.data.bytes, Blanks.skip(batch.data.bytes, start, end), end);
        if (count > maxFields) {
            batch.rejectRecord(
                    start,
                    Faults.Severity.ROW,
                    "The line has more than the " + maxFields + (maxFields == 1 ? " field" : " fields")
                            + " seen at the start of the input. Pick the fields to print with --show.");
        } else if (count > 0) {
            for (int i = 0; i < columns.length; i++) {
                int field = columns[i];
                if (field >= 0 && field < count) {
                    batch.cells(i).set(batch.size, bounds[2 * field], bounds[2 * field + 1]);
                } else {
                    batch.cells(i).set(batch.size, start, start);
                }
            }
            batch.records.set(batch.size++, start, end);
        }
    }

    private int findFields(byte[] b, int from, int to) {
        int count = 0;
        for (int at = from; at < to && count < fieldsToFind; count++) {
            if (2 * count == bounds.length) {
                bounds = Arrays.copyOf(bounds, 4 * count);
            }
            int end = fieldEnd(b, at, to);
            bounds[2 * count] = at;
            bounds[2 * count + 1] = end;
            at = Blanks.skip(b, end + 1, to);
        }
        return count;
    }

    private static int fieldEnd(byte[] b, int from, int to) {
        return Search.either(b, from, to, SPACES, TABS);
    }
}
