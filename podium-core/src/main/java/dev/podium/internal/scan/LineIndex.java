package dev.podium.internal.scan;

import java.util.Arrays;

/** Lists the lines at the start of a range, without their line ends, and if asked their quotes and backslashes too. */
final class LineIndex {
    /** The positions of all bytes that were looked for, in order. A line's last mark is its end. */
    int[] marks = new int[0];

    /** For each line, the index of its first mark. */
    final int[] firstMarks = new int[Batch.CAPACITY + 1];

    /** The number of lines that were listed. */
    int count;

    /** Whether they are known to be ASCII. */
    boolean ascii;

    private final boolean withQuoting;
    private final ByteMasks masks = new ByteMasks();
    private final long[] bits = new long[ByteMasks.MASKS];
    private final BitPositions positions = new BitPositions();

    LineIndex(boolean withQuoting) {
        this.withQuoting = withQuoting;
    }

    /** Lists at least one line and at most a batch of them, and returns where the next starts. */
    int list(byte[] bytes, int from, int to, Cells lines) {
        count = 0;
        int next = from;
        int found = 0;
        int inWindow = 0;
        for (int at = from; at < to && count + inWindow <= Batch.CAPACITY - 64; ) {
            int end = masks.load(bytes, at, to);
            masks.noteNonAscii();
            int earlierMarks = found;
            int earlierLines = count;
            found = listMarks(at, found);
            next = pair(bytes, next, to, earlierMarks, found, lines);
            inWindow = count - earlierLines;
            at = end;
        }
        ascii = masks.wereAscii();
        return next;
    }

    private int listMarks(int from, int found) {
        int room = found + 64 * masks.maskCount() + BitPositions.SLACK;
        if (room > marks.length) {
            marks = Arrays.copyOf(marks, Math.max(room, 2 * marks.length));
        }
        (withQuoting ? masks.findQuoting() : masks.find('\n', '\r')).into(bits);
        return positions.list(bits, masks.maskCount(), from, marks, found);
    }

    /** Adds the lines that end at some of the marks, and returns where the next starts. */
    private int pair(byte[] bytes, int from, int to, int firstMark, int endMark, Cells lines) {
        int start = from;
        int rows = count;
        for (int mark = firstMark; mark < endMark; mark++) {
            int end = marks[mark];
            if (bytes[end] <= '\r') {
                if (end >= start) { // Else it is the LF of a CRLF.
                    if (rows == Batch.CAPACITY) {
                        break;
                    }
                    lines.set(rows++, start, end);
                    start = LineEnds.after(bytes, end, to);
                }
                firstMarks[rows] = mark + 1;
            }
        }
        count = rows;
        return start;
    }
}
