package dev.podium.internal.scan;

import dev.podium.internal.bytes.Zeros;

/**
 * Lists the delimiters and line ends that stand outside quotes, 64 bytes at a time, with one bit for each byte.
 *
 * <pre>
 * text      a,"b,c",d
 * quotes    001000100
 * inside    001111000     each bit is the XOR of the quote bits up to it
 * commas    010000010     those that are not inside
 * </pre>
 *
 * That holds only while every quote stands at the edge of a cell, so the index stops at the first that does not.
 */
final class CsvIndex {
    private static final int MAX_CELLS = 12_288;
    private static final int PAUSE_IN_BARE_TESTS = 15;

    /** Where each cell ends. Of line ends that follow each other, as in a CRLF, only the first is listed. */
    final int[] ends = new int[MAX_CELLS + ByteMasks.WINDOW + BitPositions.SLACK];

    int count;
    /** How many of the ends are those of rows. */
    int rows;

    boolean doubledQuotes;
    boolean ascii;

    /** Whether the text has no quote and no space, so that its cells are ready as they stand. */
    boolean bare;

    /** The end of the window that holds an irregular quote, or 0. */
    int irregularUntil;

    private final byte[] delimiter;
    private final BitPositions positions = new BitPositions();

    /** The builds still to pass before text is tested for being bare again. */
    private int untilBareTest;

    private final ByteMasks masks = new ByteMasks();
    private final long[] delimiterBits = new long[ByteMasks.MASKS];
    private final long[] lineEndBits = new long[ByteMasks.MASKS];
    private final long[] quoteBits = new long[ByteMasks.MASKS];

    // What the last byte of the previous 64 passes on.
    private long inside;
    private long afterEdge;
    private long afterClosing;
    private long afterLineEnd;

    CsvIndex(byte[] delimiter) {
        this.delimiter = delimiter;
    }

    /** Indexes from a record's start until there might be more than {@code maxRows}, which is at least 64. */
    void build(byte[] bytes, int from, int to, int maxRows) {
        count = 0;
        rows = 0;
        doubledQuotes = false;
        bare = untilBareTest == 0;
        irregularUntil = 0;
        inside = 0;
        afterEdge = 1;
        afterClosing = 0;
        afterLineEnd = 1;
        for (int at = from; at < to && irregularUntil == 0; ) {
            int rowsBefore = rows;

            int end = masks.load(bytes, at, to);
            masks.noteNonAscii();
            int usable = findOutsideQuotes(masks.maskCount());
            irregularUntil = at + 64 * usable < end ? end : 0;
            count = positions.list(delimiterBits, addLineEnds(usable, maxRows), at, ends, count);
            // A window is started only if one like the last would fit.
            at = 2 * rows - rowsBefore + 64 <= maxRows && count <= MAX_CELLS ? end : to;
        }
        ascii = masks.wereAscii();
        if (!bare) {
            untilBareTest = untilBareTest == 0 ? PAUSE_IN_BARE_TESTS : untilBareTest - 1;
        }
        if (delimiter.length > 1) {
            keepWholeDelimiters(bytes, to);
        }
    }

    /** Returns whether every row has this many cells: if each such step meets a line end, none is left to lie between. */
    boolean isEven(byte[] bytes, int cells) {
        if ((long) rows * cells > count) {
            return false;
        }
        int at = cells - 1;
        int stop = rows * cells;
        while (at < stop && LineEnds.is(bytes[ends[at]])) {
            at += cells;
        }
        return at >= stop;
    }

    /** Returns the number of the cell behind the last of a row, given that of its first. */
    int afterRow(byte[] bytes, int first) {
        int at = first;
        while (!LineEnds.is(bytes[ends[at]])) {
            at++;
        }
        return at + 1;
    }

    /** Sets the masks of the window, and returns how many of them come before any irregular quote. */
    private int findOutsideQuotes(int maskCount) {
        byte separator = delimiter.length > 0 ? delimiter[0] : (byte) '"';
        masks.findWithQuotes(separator, bare, lineEndBits, delimiterBits);
        if (!separateQuotes(maskCount) && (inside | afterClosing) == 0) {
            afterEdge = (lineEndBits[maskCount - 1] | delimiterBits[maskCount - 1]) >>> 63;
            return maskCount;
        }
        if (bare) { // What was found may be spaces.
            bare = false;
            return findOutsideQuotes(maskCount);
        }
        return dropQuoted(maskCount);
    }

    /** Returns whether there are any. Their bits stay in the other masks, which {@link #dropQuoted} sees to. */
    private boolean separateQuotes(int maskCount) {
        for (int mask = 0; mask < maskCount; mask++) {
            quoteBits[mask] = lineEndBits[mask] & delimiterBits[mask];
        }
        return !Zeros.areAll(quoteBits, maskCount);
    }

    /** Works out which bytes are inside quotes, for as long as all quotes stand at edges. */
    private int dropQuoted(int maskCount) {
        long open = inside;
        long edgeBefore = afterEdge;
        long closingBefore = afterClosing;
        long doubled = 0;
        long forbidden = delimiter.length > 1 ? -1 : 0;
        int mask = 0;
        for (; mask < maskCount; mask++) {
            long quotes = quoteBits[mask];
            long edges = lineEndBits[mask] | delimiterBits[mask];
            long quoted = open ^ runningParity(quotes);
            long closing = quotes & ~quoted;
            long behindClosing = closing << 1 | closingBefore;
            long badOpening = quotes & quoted & ~(edges << 1 | edgeBefore);
            if ((badOpening | (behindClosing & ~edges) | (quotes & forbidden)) != 0) {
                break;
            }
            doubled |= behindClosing & quotes;
            lineEndBits[mask] &= ~(quoted | quotes);
            delimiterBits[mask] &= ~(quoted | quotes);
            open = quoted >> 63;
            edgeBefore = edges >>> 63;
            closingBefore = closing >>> 63;
        }
        inside = open;
        afterEdge = edgeBefore;
        afterClosing = closingBefore;
        doubledQuotes |= doubled != 0;
        return mask;
    }

    private static long runningParity(long bits) {
        long parity = bits ^ bits << 1;
        parity ^= parity << 2;
        parity ^= parity << 4;
        parity ^= parity << 8;
        parity ^= parity << 16;
        return parity ^ parity << 32;
    }

    /** Adds the line ends to the delimiters of as many masks as are sure to fit, and returns how many those are. */
    private int addLineEnds(int maskCount, int maxRows) {
        int lineEnds = rows;
        long carry = afterLineEnd;
        int mask = 0;
        for (; mask < maskCount && lineEnds <= maxRows - 64; mask++) {
            long all = lineEndBits[mask];
            long first = all & ~(all << 1 | carry);
            carry = all >>> 63;
            lineEnds += Long.bitCount(first);
            delimiterBits[mask] |= first;
        }
        rows = lineEnds;
        afterLineEnd = carry;
        return mask;
    }

    private void keepWholeDelimiters(byte[] bytes, int to) {
        int kept = 0;
        int free = 0;
        for (int i = 0; i < count; i++) {
            int at = ends[i];
            int matched = 1;
            while (matched < delimiter.length && at + matched < to && bytes[at + matched] == delimiter[matched]) {
                matched++;
            }
            if (LineEnds.is(bytes[at])) {
                ends[kept++] = at;
            } else if (at >= free && matched == delimiter.length) {
                ends[kept++] = at;
                free = at + matched;
            }
        }
        count = kept;
    }
}
