package dev.podium.internal.scan;

/** Makes a row of every line, empty ones too. Its one cell is the line. */
public final class LineScanner implements RecordScanner {
    @Override
    public int scan(Batch batch, int from, int to) {
        byte[] b = batch.data.bytes;
        int at = from;
        int rows = 0;
        while (at < to && rows < Batch.CAPACITY) {
            int end = LineEnds.next(b, at, to);
            batch.records.set(rows++, at, end);
            at = LineEnds.after(b, end, to);
        }
        System.arraycopy(batch.records.from, 0, batch.cells[0].from, 0, rows);
        System.arraycopy(batch.records.to, 0, batch.cells[0].to, 0, rows);
        batch.size = rows;
        return at;
    }
}
