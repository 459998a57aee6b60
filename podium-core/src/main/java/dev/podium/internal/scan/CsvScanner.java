package dev.podium.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Takes regular csv rows from a {@link CsvIndex}, column by column, and leaves the others to a {@link CsvSplitter}. */
final class CsvScanner implements RecordScanner {
    private final Dialect dialect;
    private final int[] columns;
    private final int delimiterLength;
    private final CsvIndex index;
    private final CsvColumns indexed;
    private final CsvSplitter splitter;

    /** The bytes that a row with no text can be made of. */
    private final boolean[] filler = new boolean[256];

    CsvScanner(Dialect dialect, int[] columns) {
        this.dialect = dialect;
        this.columns = columns;
        byte[] delimiter = dialect.delimiter().getBytes(UTF_8);
        delimiterLength = delimiter.length;
        index = new CsvIndex(delimiter);
        indexed = new CsvColumns(index, columns, dialect.usual(), delimiterLength);
        splitter = new CsvSplitter(dialect.delimiter());
        filler[' '] = true;
        filler['"'] = true;
        for (byte b : delimiter) {
            filler[b & 0xFF] = true;
        }
    }

    @Override
    public int scan(Batch batch, int from, int to) {
        int at = from;
        batch.ascii = true;
        while (at < to && batch.size <= Batch.CAPACITY / 2) {
            batch.fillAll();
            index.build(batch.data.bytes, at, to, Batch.CAPACITY - batch.size);
            batch.ascii &= index.ascii;
            int next = indexedRows(batch, at, to);
            // What the index cannot show: a row with an irregular quote, or one that is too long or not closed.
            int until = Math.max(index.irregularUntil, at + 1);
            while (next < until && batch.size < Batch.CAPACITY) {
                batch.ascii = false;
                int after = splitRow(batch, next, to);
                if (after < 0) {
                    return next;
                }
                next = after;
            }
            at = next;
        }
        return at;
    }

    private int indexedRows(Batch batch, int from, int to) {
        byte[] bytes = batch.data.bytes;
        int width = dialect.usual();
        int at = from;
        int first = 0;
        int even = index.isEven(bytes, width) ? index.rows : 0;
        for (int left = index.rows; left > 0; ) {
            while (even < left && index.afterRow(bytes, first + even * width) == first + (even + 1) * width) {
                even++;
            }
            int taken = takeRows(batch, at, first, even);
            if (taken == 0) {
                splitRow(batch, skipLineEnds(bytes, at, to), to);
            }
            first = taken == 0 ? index.afterRow(bytes, first) : first + taken * width;
            at = index.ends[first - 1] + 1;
            left -= Math.max(1, taken);
            even = Math.max(0, even - Math.max(1, taken));
        }
        return skipLineEnds(bytes, at, to);
    }

    private static int skipLineEnds(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && LineEnds.is(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Takes rows of the usual width until one is blank or has text past the last column, and returns how many. */
    private int takeRows(Batch batch, int from, int first, int most) {
        batch.fillAll();
        int firstRow = batch.size;
        batch.size = listRecords(batch, from, first, firstRow + most);
        indexed.addRows(batch, firstRow, first);
        return batch.size - firstRow;
    }

    private int listRecords(Batch batch, int from, int first, int untilRow) {
        byte[] bytes = batch.data.bytes;
        int[] ends = index.ends;
        int[] starts = batch.records.from;
        int[] stops = batch.records.to;
        int width = dialect.usual();
        int trailing = width - dialect.most();
        int start = from;
        int row = batch.size;
        for (int last = first + width - 1; row < untilRow; row++, last += width) {
            int end = ends[last];
            if (bytes[start] <= '\r') {
                start = skipLineEnds(bytes, start, end);
            }
            if ((trailing > 0 && end - ends[last - trailing] != trailing * delimiterLength)
                    || isFiller(bytes, start, end)) {
                break;
            }
            starts[row] = start;
            stops[row] = end;
            start = end + 1;
        }
        return row;
    }

    private boolean isFiller(byte[] bytes, int from, int to) {
        int at = from;
        while (filler[bytes[at] & 0xFF]) {
            at++;
        }
        return at == to;
    }

    private int splitRow(Batch batch, int start, int to) {
        batch.fillAll();
        int next = splitter.split(batch.data.bytes, start, to);
        if (next < 0 || splitter.isBlank(dialect.most())) {
            return next;
        }
        if (splitter.malformed) {
            // Over several lines, the quote has swallowed rows, and they must not be skipped as one.
            boolean unclosed = LineEnds.next(batch.data.bytes, start, to) < splitter.end;
            batch.rejectRecord(
                    start,
                    unclosed ? Faults.Severity.FATAL : Faults.Severity.ROW,
                    "a quote is not closed at the end of its cell. A quote inside a quoted cell must be doubled.");
        } else if (splitter.count < dialect.fewest() || splitter.filled > dialect.most()) {
            int expected = splitter.count < dialect.fewest() ? dialect.fewest() : dialect.most();
            batch.rejectRecord(
                    start,
                    Faults.Severity.ROW,
                    "the row has " + splitter.count + (splitter.count == 1 ? " cell" : " cells")
                            + ", but the table has " + expected + (expected == 1 ? " column." : " columns."));
        } else {
            int row = batch.size++;
            batch.records.set(row, start, splitter.end);
            for (int i = 0; i < columns.length; i++) {
                if (columns[i] < 0 || columns[i] >= splitter.count) {
                    batch.cells(i).set(row, 0, 0);
                } else {
                    splitter.copy(columns[i], batch.data, batch.cells(i), row);
                }
            }
        }
        return next;
    }
}
