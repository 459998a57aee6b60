package dev.podium.internal.scan;

import org.jspecify.annotations.Nullable;

/** A scanner of a format in which each line that is not blank is a record. */
abstract class LineByLineScanner implements RecordScanner {
    @Override
    public final int scan(Batch batch, int from, int to) {
        int at = from;
        while (at < to && batch.size < Batch.CAPACITY) {
            at = scanLine(batch, at, to);
        }
        return at;
    }

    private int scanLine(Batch batch, int start, int to) {
        byte[] b = batch.data.bytes;
        int end = LineEnds.next(b, start, to);
        int text = Blanks.skip(b, start, end);
        if (text < end) {
            String problem = fillRow(batch, text, end);
            if (problem == null) {
                batch.records.set(batch.size++, start, end);
            } else {
                batch.rejectRecord(start, Faults.Severity.ROW, problem);
            }
        }
        return LineEnds.after(b, end, to);
    }

    /**
     * Sets the cells of the row after the batch's last, from a line without its leading blanks and its line end.
     *
     * @return what is wrong with the line, or null
     */
    abstract @Nullable String fillRow(Batch batch, int from, int to);
}
