package dev.podium.internal.scan;

/** Makes a row of every line, empty ones too. Its one cell is the line. */
public final class LineScanner implements RecordScanner {
    private final LineIndex index = new LineIndex(false);

    @Override
    public int scan(Batch batch, int from, int to) {
        int next = index.list(batch.data.bytes, from, to, batch.records);
        batch.size = index.count;
        batch.ascii = index.ascii;
        System.arraycopy(batch.records.from, 0, batch.cells(0).from, 0, batch.size);
        System.arraycopy(batch.records.to, 0, batch.cells(0).to, 0, batch.size);
        return next;
    }
}
