package dev.podium.internal.scan;

/** Lists the lines at the start of a range, without their line ends. */
final class LineIndex {

    private final ByteMasks masks = new ByteMasks();
    private final long[] bits = new long[ByteMasks.MASKS];
    private final int[] ends = new int[Batch.CAPACITY + ByteMasks.WINDOW + BitPositions.SLACK];
    private final BitPositions positions = new BitPositions();

    /** The number of lines that were listed. */
    int count;

    /** Whether they are known to be ASCII. */
    boolean ascii;

    /** Lists at least one line and at most a batch of them, and returns where the next starts. */
    int list(byte[] bytes, int from, int to, Cells lines) {
        int found = 0;
        int inWindow = 0;
        for (int at = from; at < to && found + inWindow <= Batch.CAPACITY - 64; ) {
            int end = masks.load(bytes, at, to);
            masks.noteNonAscii();

            inWindow = listEnds(at, found) - found;

            found += inWindow;
            at = end;
        }
        ascii = masks.wereAscii();
        return pair(bytes, from, to, found, lines);
    }

    private int listEnds(int from, int found) {
        masks.find('\n', '\r').into(bits);
        return Math.min(Batch.CAPACITY, positions.list(bits, masks.maskCount(), from, ends, found));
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
