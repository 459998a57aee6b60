package dev.podium.internal.scan;

import org.jspecify.annotations.Nullable;

/** A scanner of a format in which each line that is not blank is a record, and ASCII lines give ASCII cells. */
abstract class LineByLineScanner implements RecordScanner {
    private final LineIndex index = new LineIndex();
    private final Cells lines = new Cells();

    @Override
    public final int scan(Batch batch, int from, int to) {
        int next = index.list(batch.data.bytes, from, to, lines);
        batch.ascii = index.ascii;
        for (int line = 0; line < index.count; line++) {
            scanLine(batch, lines.from[line], lines.to[line]);
        }
        return next;
    }

    private void scanLine(Batch batch, int start, int end) {
        int text = Blanks.skip(batch.data.bytes, start, end);
        if (text < end) {
            String problem = fillRow(batch, text, end);
            if (problem == null) {
                batch.records.set(batch.size++, start, end);
            } else {
                batch.rejectRecord(start, Faults.Severity.ROW, problem);
            }
        }
    }

    /**
     * Sets the cells of the row after the batch's last, from a line without its leading blanks and its line end.
     *
     * @return what is wrong with the line, or null
     */
    abstract @Nullable String fillRow(Batch batch, int from, int to);
}
