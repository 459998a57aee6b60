package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/**
 * A batch of log lines that are read side by side, one field of all lines at a time. Each step gives the bounds of the next
 * field, which hold for the lines that are not {@link #isCut} after it.
 */
final class LogLines {
    /** The bytes {@code ] "} between the time and the request, as the low ones of a word. */
    private static final long BEFORE_REQUEST = ']' | ' ' << 8 | '"' << 16;

    private final LineIndex index;
    private final Cells lines = new Cells();
    private final int[] ends = new int[Batch.CAPACITY];

    /** For each line, the index after the last field that was read. It is past the line's end if that is missing. */
    private final int[] reached = new int[Batch.CAPACITY];

    /** For each line, the index of the first mark that was not passed. */
    private final int[] nextMarks = new int[Batch.CAPACITY];

    private final boolean[] escaped = new boolean[Batch.CAPACITY];
    private boolean anyEscaped;
    private int count;

    /** Only the first field can be read without {@code pastFirst}. */
    LogLines(boolean pastFirst) {
        index = new LineIndex(pastFirst);
    }

    /** Makes rows of the lines that are not blank, gives their first words, and returns where the next line starts. */
    int start(Batch batch, int from, int to, Cells firstWords) {
        int next = index.list(batch.data.bytes, from, to, lines);
        if (anyEscaped) {
            Arrays.fill(escaped, false);
            anyEscaped = false;
        }
        readFirstWords(batch.data.bytes, batch.records, firstWords);
        batch.size = count;
        batch.ascii = index.ascii;
        return next;
    }

    private void readFirstWords(byte[] b, Cells records, Cells words) {
        int rows = 0;
        for (int line = 0; line < index.count; line++) {
            int end = lines.to[line];
            int text = Blanks.skip(b, lines.from[line], end);
            if (text < end) {
                int space = Swar.indexOf(b, text, end, ' ');
                records.set(rows, lines.from[line], end);
                words.set(rows, text, space);
                ends[rows] = end;
                reached[rows] = space + 1;
                nextMarks[rows++] = index.firstMarks[line];
            }
        }
        count = rows;
    }

    /** Reads up to the bracket before the request, or at the end of a cut line. A user's name may hold others. */
    void readThroughTime(byte[] b, Cells into) {
        int[] marks = index.marks;
        for (int row = 0; row < count; row++) {
            int from = reached[row];
            int end = ends[row];
            int mark = nextMarks[row];
            int at = marks[mark];
            while (at < end && (at < from + 2 || Swar.prefix(Swar.word(b, at - 2), 3) != BEFORE_REQUEST)) {
                at = marks[++mark];
            }
            int bracket = at < end ? at - 2 : Swar.indexOf(b, Math.max(from, end - 2), end, ']');
            into.set(row, from, bracket);
            reached[row] = bracket + 1;
            nextMarks[row] = mark;
        }
    }

    /** Reads up to the next space. */
    void readWord(byte[] b, Cells into) {
        for (int row = 0; row < count; row++) {
            int from = reached[row] + 1;
            int end = ends[row];
            int space = Swar.indexOf(b, from, end, ' ');
            into.set(row, from, space);
            reached[row] = from < end ? space : end + 1;
        }
    }

    /** Reads a quoted field, which ends at the first unescaped quote before a space or the end of the line. */
    void readQuoted(byte[] b, boolean optional, Cells into) {
        int[] marks = index.marks;
        for (int row = 0; row < count; row++) {
            int space = reached[row];
            int end = ends[row];
            if (space + 1 < end && b[space] == ' ' && b[space + 1] == '"') {
                int mark = nextMarks[row] + 1;
                if (marks[mark] <= space + 1 || !closes(b, marks[mark], end)) {
                    mark = closingMark(b, row, space + 1);
                }
                int closing = marks[mark];
                nextMarks[row] = mark + 1;
                into.set(row, space + 2, closing);
                reached[row] = closing + 1;
            } else {
                into.set(row, end, end);
                reached[row] = optional ? space : end + 1;
            }
        }
    }

    /** Returns the index of the mark that closes a field, or else of the line's end. */
    private int closingMark(byte[] b, int row, int opening) {
        int[] marks = index.marks;
        int mark = nextMarks[row];
        for (int passed = opening, at; (at = marks[mark]) < ends[row]; mark++) {
            if (at > passed && closes(b, at, ends[row])) {
                break;
            }
            if (at > passed && b[at] == '\\') {
                escaped[row] = true;
                anyEscaped = true;
                passed = at + 1;
            }
        }
        return mark;
    }

    private static boolean closes(byte[] b, int at, int end) {
        return b[at] == '"' && (b[at + 1] == ' ' || at + 1 == end);
    }

    /** Returns whether a line lacks the last field that was read, or its end. */
    boolean isCut(int row) {
        return reached[row] > ends[row];
    }

    boolean hasEscapes() {
        return anyEscaped;
    }

    /** Returns whether a quoted field that was read has a backslash. */
    boolean hasEscapes(int row) {
        return escaped[row];
    }
}
