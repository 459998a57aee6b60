package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;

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

    /** The end of the 64 bytes that hold an irregular quote, or 0. */
    int irregularUntil;

    private final byte[] delimiter;
    private final long pattern;
    private long delimiterBits;
    private long lineEndBits;

    // What the last byte of the previous 64 passes on.
    private long inside;
    private long afterEdge;
    private long afterClosing;

    CsvIndex(byte[] delimiter) {
        this.delimiter = delimiter;
        // With no delimiter the line feed stands in, and is masked out with the line ends.
        pattern = Swar.repeat(delimiter.length == 0 ? '\n' : delimiter[0]);
    }

    /** Indexes from a record's start until there might be more than {@code maxLineEnds}, which is at least 64. */
    void build(byte[] bytes, int from, int to, int maxLineEnds) {
        delimiterCount = 0;
        lineEndCount = 0;
        doubledQuotes = false;
        irregularUntil = 0;
        inside = 0;
        afterEdge = 1;
        afterClosing = 0;
        int at = from;
        while (at < to && lineEndCount + 64 <= maxLineEnds && delimiterCount <= MAX_DELIMITERS && add(bytes, at, to)) {
            at += 64;
        }
        if (delimiter.length > 1) {
            keepWholeDelimiters(bytes, to);
        }
        delimiters[delimiterCount] = Integer.MAX_VALUE;
        lineEnds[lineEndCount] = Integer.MAX_VALUE;
    }

    private boolean add(byte[] bytes, int at, int to) {
        boolean anyQuote = classify(bytes, at);
        long valid = to - at < 64 ? (1L << (to - at)) - 1 : -1L;
        long ends = lineEndBits & valid;
        long marks = delimiterBits & ~lineEndBits & valid;
        long edges = ends | marks;
        if (anyQuote || (inside | afterClosing) != 0) {
            long quotes = quoteBits(bytes, at) & valid;
            edges |= quotes;
            if (!followQuotes(quotes, edges)) {
                irregularUntil = Math.min(to, at + 64);
                return false;
            }
            ends &= ~inside;
            marks &= ~inside;
            inside >>= 63;
        }
        afterEdge = edges >>> 63;
        delimiterCount = list(marks, at, delimiters, delimiterCount);
        lineEndCount = list(ends, at, lineEnds, lineEndCount);
        return true;
    }

    /** Sets the bits of delimiters and line ends, and returns whether there is a quote. */
    private boolean classify(byte[] bytes, int at) {
        long marks = 0;
        long ends = 0;
        long quotes = 0;
        for (int i = 0; i < 64; i += 8) {
            long word = Swar.word(bytes, at + i);
            long low = word & Swar.LOW;
            long notEnd = ((low ^ Swar.repeat('\n')) + Swar.LOW) & ((low ^ Swar.repeat('\r')) + Swar.LOW);
            marks |= Swar.bits(Swar.equal(word, pattern)) << i;
            ends |= Swar.bits(~(notEnd | word) & Swar.HIGH) << i;
            quotes |= ~(((low ^ Swar.repeat('"')) + Swar.LOW) | word);
        }
        delimiterBits = marks;
        lineEndBits = ends;
        return (quotes & Swar.HIGH) != 0;
    }

    private static long quoteBits(byte[] bytes, int at) {
        long quotes = 0;
        for (int i = 0; i < 64; i += 8) {
            quotes |= Swar.bits(Swar.equal(Swar.word(bytes, at + i), Swar.repeat('"'))) << i;
        }
        return quotes;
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

    /** Appends the position of each bit, four at a time, so that the loop's length is easy to predict. */
    static int list(long bits, int base, int[] into, int count) {
        int total = count + Long.bitCount(bits);
        long rest = bits;
        int at = count;
        do {
            into[at] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            into[at + 1] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            into[at + 2] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            into[at + 3] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            at += 4;
        } while (rest != 0);
        return total;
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
