package dev.podium.internal.scan;

import dev.podium.internal.text.Utf8;

/** Makes a row of each piece of text between white space. A range may end at any white space. */
public final class PieceScanner implements RecordScanner {
    public static final String BAD_BYTES =
            "has bytes that are not in its encoding. Name the right one with --encoding, such as windows-1252.";

    private final boolean byLine;

    /** The range is known to be valid UTF-8 up to this offset in the file. */
    private long validUntil;

    private int validFile = -1;
    private long validBase;

    /** Starts and ends of pieces, in turn. */
    private final int[] edges = new int[2 * Batch.CAPACITY + BitPositions.SLACK];

    private int count;
    private final BitPositions positions = new BitPositions();
    private long afterSpace;
    private final ByteMasks masks = new ByteMasks();
    private final long[] spaces = new long[ByteMasks.MASKS];

    PieceScanner(boolean byLine) {
        this.byLine = byLine;
    }

    public static boolean isSpace(byte b) {
        return b == ' ' || b == '\n' || b == '\r' || b == '\t' || b == '\f';
    }

    @Override
    public int scan(Batch batch, int from, int to) {
        byte[] bytes = batch.data.bytes;
        if (validFile != batch.file || validBase != batch.base || validUntil <= batch.base + from) {
            int stop = Utf8.firstInvalid(bytes, from, to);
            int bad = stop;
            while (bad < to && stop > from && !endsRecord(bytes[stop - 1])) {
                stop--;
            }
            if (stop == from) {
                batch.rejectRecord(from, Faults.Severity.ROW, "the text " + BAD_BYTES);
                return LineEnds.next(bytes, bad, to);
            }
            validFile = batch.file;
            validBase = batch.base;
            validUntil = batch.base + stop;
        }
        return pieces(batch, from, (int) (validUntil - batch.base));
    }

    private boolean endsRecord(byte b) {
        return byLine ? b == '\n' || b == '\r' : isSpace(b);
    }

    private int pieces(Batch batch, int from, int to) {
        count = 0;
        afterSpace = 1;
        int at = from;
        // One window about fills a batch, unless a long piece goes on past it.
        while (at < to && count < 2) {
            int end = masks.load(batch.data.bytes, at, to);
            masks.findWhiteSpace().into(spaces);
            at = listEdges(at, end);
        }
        batch.size = count / 2;
        fill(batch.cells(0), batch.size);
        return count % 2 == 1 ? edges[count - 1] : at;
    }

    private int listEdges(int from, int to) {
        int maskCount = masks.maskCount();
        long carry = afterSpace;
        for (int mask = 0; mask < maskCount; mask++) {
            long bits = spaces[mask];
            spaces[mask] = bits ^ (bits << 1 | carry);
            carry = bits >>> 63;
        }
        afterSpace = carry;
        spaces[maskCount - 1] &= -1L >>> (from - to);
        int fitting = BitPositions.masksWithin(spaces, maskCount, 2 * Batch.CAPACITY - count);
        count = positions.list(spaces, fitting, from, edges, count);
        return Math.min(from + 64 * fitting, to);
    }

    private void fill(Cells cells, int size) {
        for (int row = 0; row < size; row++) {
            cells.set(row, edges[2 * row], edges[2 * row + 1]);
        }
    }
}
