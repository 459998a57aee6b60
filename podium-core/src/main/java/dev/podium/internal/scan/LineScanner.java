package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;

/**
 * Makes a row of every line, empty ones too. Its one cell is the line.
 *
 * <p>Lines are often a few bytes long, so it takes their ends from a bit mask of 64 bytes, where the search for one
 * does not wait for the one before.
 */
public final class LineScanner implements RecordScanner {
    private static final int WINDOW = 64;

    @Override
    public int scan(Batch batch, int from, int to) {
        int start = from;
        for (int at = from; at < to && batch.size <= Batch.CAPACITY - WINDOW; at += WINDOW) {
            long controls = controls(batch.data.bytes, at);
            if (to - at < WINDOW) {
                controls &= (1L << (to - at)) - 1;
            }
            if (controls != 0) {
                start = addLines(batch, start, at, controls, to);
            }
        }
        System.arraycopy(batch.records.from, 0, batch.cells[0].from, 0, batch.size);
        System.arraycopy(batch.records.to, 0, batch.cells[0].to, 0, batch.size);
        return start;
    }

    /** Returns a bit for each byte of a window that is CR or lower. */
    private static long controls(byte[] b, int window) {
        long bits = 0;
        for (int i = 0; i < WINDOW; i += 8) {
            bits |= Swar.bits(Swar.below(Swar.word(b, window + i), '\r' + 1)) << i;
        }
        return bits;
    }

    /** Adds the lines that end in a window, and returns the start of the next. */
    private static int addLines(Batch batch, int firstStart, int window, long controls, int to) {
        byte[] b = batch.data.bytes;
        Cells lines = batch.records;
        int rows = batch.size;
        int start = firstStart;
        for (long bits = controls; bits != 0; bits &= bits - 1) {
            int at = window + Long.numberOfTrailingZeros(bits);
            if (b[at] == '\n' && at >= start) {
                lines.set(rows++, start, at);
                start = at + 1;
            } else if (b[at] == '\r') {
                lines.set(rows++, start, at);
                start = LineEnds.after(b, at, to);
            }
        }
        batch.size = rows;
        return start;
    }
}
