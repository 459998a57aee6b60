package dev.podium.internal.scan;

/** Lists the lines at the start of a range, without their line ends. */
final class LineIndex {
    private static final int LONG_LINE = 120;

    private final ByteMasks masks = new ByteMasks();
    private final long[] bits = new long[ByteMasks.MASKS];
    private final int[] ends = new int[Batch.CAPACITY + 80];

    /** The number of lines that were listed. */
    int count;

    /** Whether they are known to be ASCII. */
    boolean ascii;

    private final boolean checksAscii;
    private boolean longLines;

    LineIndex(boolean checksAscii) {
        this.checksAscii = checksAscii;
    }

    /** Lists at least one line and at most a batch of them, and returns where the next starts. */
    int list(byte[] bytes, int from, int to, Cells lines) {
        int found = 0;
        int inWindow = 0;
        ascii = checksAscii;
        for (int at = from; at < to && found + inWindow <= Batch.CAPACITY - 64; ) {
            int end = masks.load(bytes, at, to);
            ascii = ascii && masks.isAscii();
            masks.find('\n', '\r');
            inWindow = (longLines ? listFew(at, found) : listMany(at, end, found)) - found;
            longLines = end < to ? inWindow < ByteMasks.WINDOW / LONG_LINE : longLines;
            found += inWindow;
            at = end;
        }
        return pair(bytes, from, to, found, lines);
    }

    private int listFew(int from, int before) {
        int found = before;
        for (int end = masks.next(0); end >= 0 && found < Batch.CAPACITY; end = masks.next(end + 1)) {
            ends[found++] = from + end;
        }
        return found;
    }

    private int listMany(int from, int to, int before) {
        masks.into(bits);
        int found = before;
        for (int mask = 0; mask < (to - from + 63) >>> 6 && found <= Batch.CAPACITY - 64; mask++) {
            found = ByteMasks.list(bits[mask], 0, from + (mask << 6), ends, found);
        }
        return found;
    }

    private int pair(byte[] bytes, int from, int to, int found, Cells lines) {
        int start = from;
        int rows = 0;
        for (int i = 0; i < found; i++) {
            int end = ends[i];
            if (end >= start) { // Else it is the LF of a CRLF.
                lines.set(rows++, start, end);
                start = LineEnds.after(bytes, end, to);
            }
        }
        count = rows;
        return start;
    }
}
