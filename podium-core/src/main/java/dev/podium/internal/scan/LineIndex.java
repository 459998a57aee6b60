package dev.podium.internal.scan;

/** Lists the lines at the start of a range, without their line ends. */
final class LineIndex {
    private static final int LONG_LINE = 120;

    private final ByteMasks masks = new ByteMasks();
    private final long[] bits = new long[ByteMasks.MASKS];
    private final int[] ends = new int[Batch.CAPACITY + BitPositions.SLACK];
    private final BitPositions positions = new BitPositions();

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
        for (int at = from; at < to && found + inWindow <= Batch.CAPACITY - 64; ) {
            int end = masks.load(bytes, at, to);
            if (checksAscii) {
                masks.noteNonAscii();
            }
            masks.find('\n', '\r');
            inWindow = (longLines ? masks.listFew(at, ends, found, Batch.CAPACITY - 8) : listMany(at, found)) - found;
            longLines = end < to ? inWindow < ByteMasks.WINDOW / LONG_LINE : longLines;
            found += inWindow;
            at = end;
        }
        ascii = checksAscii && masks.wereAscii();
        return pair(bytes, from, to, found, lines);
    }

    private int listMany(int from, int found) {
        masks.into(bits);
        int fitting = BitPositions.masksWithin(bits, masks.maskCount(), Batch.CAPACITY - found);
        return positions.list(bits, fitting, from, ends, found);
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
