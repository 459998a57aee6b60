package dev.podium.internal.scan;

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
    private static final int MAX_DELIMITERS = 8192;

    /** Each list is followed by {@link Integer#MAX_VALUE}. */
    final int[] delimiters = new int[MAX_DELIMITERS + 80];

    final int[] lineEnds = new int[Batch.CAPACITY + 80];
    int delimiterCount;
    int lineEndCount;
    boolean doubledQuotes;
    boolean ascii;

    /** Whether the text is ASCII with no quote and no space, so that its cells are ready as they stand. */
    boolean bare;

    /** The end of the window that holds an irregular quote, or 0. */
    int irregularUntil;

    private final byte[] delimiter;
    private final ByteMasks masks = new ByteMasks();
    private final long[] delimiterBits = new long[ByteMasks.MASKS];
    private final long[] lineEndBits = new long[ByteMasks.MASKS];
    private final long[] quoteBits = new long[ByteMasks.MASKS];

    // What the last byte of the previous 64 passes on.
    private long inside;
    private long afterEdge;
    private long afterClosing;

    CsvIndex(byte[] delimiter) {
        this.delimiter = delimiter;
    }

    /** Indexes from a record's start until there might be more than {@code maxLineEnds}, which is at least 64. */
    void build(byte[] bytes, int from, int to, int maxLineEnds) {
        delimiterCount = 0;
        lineEndCount = 0;
        doubledQuotes = false;
        bare = true;
        ascii = true;
        irregularUntil = 0;
        inside = 0;
        afterEdge = 1;
        afterClosing = 0;
        // A window is started only if one like the last would fit.
        for (int at = from, inWindow = 0; at < to && irregularUntil == 0 && hasRoom(inWindow, maxLineEnds); ) {
            int before = lineEndCount;
            int end = masks.load(bytes, at, to);
            int usable = findOutsideQuotes((end - at + 63) >>> 6);
            irregularUntil = at + 64 * usable < end ? end : 0;
            list(at, usable, maxLineEnds);
            inWindow = lineEndCount - before;
            at = end;
        }
        if (delimiter.length > 1) {
            keepWholeDelimiters(bytes, to);
        }
        delimiters[delimiterCount] = Integer.MAX_VALUE;
        lineEnds[lineEndCount] = Integer.MAX_VALUE;
    }

    private boolean hasRoom(int moreLineEnds, int maxLineEnds) {
        return lineEndCount + moreLineEnds + 64 <= maxLineEnds && delimiterCount <= MAX_DELIMITERS;
    }

    /** Sets the masks of the window, and returns how many of them come before any irregular quote. */
    private int findOutsideQuotes(int count) {
        masks.find('\n', '\r').into(lineEndBits);
        if (delimiter.length > 0) {
            masks.find(delimiter[0], delimiter[0]).into(delimiterBits);
        }
        bare = bare && masks.isBare();
        ascii = bare || (ascii && masks.isAscii());
        if (bare || (masks.find('"', '"').isEmpty() && (inside | afterClosing) == 0)) {
            afterEdge = (lineEndBits[count - 1] | delimiterBits[count - 1]) >>> 63;
            return count;
        }
        masks.into(quoteBits);
        return dropQuoted(count);
    }

    private int dropQuoted(int count) {
        for (int mask = 0; mask < count; mask++) {
            long edges = lineEndBits[mask] | delimiterBits[mask] | quoteBits[mask];
            if (!followQuotes(quoteBits[mask], edges)) {
                return mask;
            }
            lineEndBits[mask] &= ~inside;
            delimiterBits[mask] &= ~inside;
            inside >>= 63;
            afterEdge = edges >>> 63;
        }
        return count;
    }

    private void list(int from, int count, int maxLineEnds) {
        int ends = lineEndCount;
        int marks = delimiterCount;
        for (int mask = 0; mask < count && ends + 64 <= maxLineEnds && marks <= MAX_DELIMITERS; mask++) {
            ends = ByteMasks.list(lineEndBits[mask], from + (mask << 6), lineEnds, ends);
            marks = ByteMasks.list(delimiterBits[mask], from + (mask << 6), delimiters, marks);
        }
        lineEndCount = ends;
        delimiterCount = marks;
    }

    /** Works out which bytes are inside quotes, and returns whether all quotes stand at edges. */
    private boolean followQuotes(long quotes, long edges) {
        long parity = quotes ^ quotes << 1;
        parity ^= parity << 2;
        parity ^= parity << 4;
        parity ^= parity << 8;
        parity ^= parity << 16;
        inside ^= parity ^ parity << 32;
        long closing = quotes & ~inside;
        long behindClosing = closing << 1 | afterClosing;
        afterClosing = closing >>> 63;
        doubledQuotes |= (behindClosing & quotes) != 0;
        long misplaced = (quotes & inside & ~(edges << 1 | afterEdge)) | (behindClosing & ~edges);
        return misplaced == 0 && (quotes == 0 || delimiter.length <= 1);
    }

    private void keepWholeDelimiters(byte[] bytes, int to) {
        int kept = 0;
        int free = 0;
        for (int i = 0; i < delimiterCount; i++) {
            int at = delimiters[i];
            int matched = 1;
            while (matched < delimiter.length && at + matched < to && bytes[at + matched] == delimiter[matched]) {
                matched++;
            }
            if (at >= free && matched == delimiter.length) {
                delimiters[kept++] = at;
                free = at + matched;
            }
        }
        delimiterCount = kept;
    }
}
