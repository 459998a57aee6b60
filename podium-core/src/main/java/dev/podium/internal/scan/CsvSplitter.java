package dev.podium.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/** Splits one csv record at a time, and knows every rule. {@link CsvIndex} speeds up the regular ones. */
public final class CsvSplitter {
    public static final int MAX_COLUMNS = 100_000;

    /** The number of cells. Only the first {@link #MAX_COLUMNS} are kept. */
    public int count;

    /** The number of cells up to the last that holds text. */
    public int filled;

    /** Where the record ends, before its line end. */
    public int end;

    /** Whether a quote stood where RFC 4180 has none, and was taken as text. */
    public boolean strayQuote;

    /** Whether text follows a closing quote where the quotes cannot be taken as text. */
    public boolean malformed;

    private final byte[] delimiter;
    private int[] from = new int[16];
    private int[] to = new int[16];
    private boolean[] quoted = new boolean[16];

    public CsvSplitter(String delimiter) {
        this.delimiter = delimiter.getBytes(UTF_8);
    }

    /** Splits the first record of a range that ends in a line end. Returns the next one's start, or -1 in a quote. */
    public int split(byte[] bytes, int start, int limit) {
        count = 0;
        filled = 0;
        strayQuote = false;
        malformed = false;
        int at = start;
        while (true) {
            at = skipSpaces(bytes, at, limit);
            at = bytes[at] == '"' ? quotedCell(bytes, at, limit) : plainCell(bytes, at, at, limit);
            if (at < 0) {
                return -1;
            }
            if (!isDelimiter(bytes, at, limit)) {
                end = at;
                return LineEnds.after(bytes, at, limit);
            }
            at += delimiter.length;
        }
    }

    private int quotedCell(byte[] bytes, int open, int limit) {
        int close = Swar.indexOf(bytes, open + 1, limit, '"');
        while (close < limit && bytes[close + 1] == '"') {
            close = Swar.indexOf(bytes, close + 2, limit, '"');
        }
        if (close == limit) {
            return -1;
        }
        int after = skipSpaces(bytes, close + 1, limit);
        if (endsCell(bytes, after, limit)) {
            add(open + 1, close, true);
            return after;
        }
        // A title such as "Cats" Live (1998) is plain text, unless its quotes would hide a cell's end.
        strayQuote = true;
        for (int at = open; at < close && !malformed; at++) {
            malformed = endsCell(bytes, at, limit);
        }
        return plainCell(bytes, open, after, limit);
    }

    private int plainCell(byte[] bytes, int start, int resume, int limit) {
        int at = resume;
        for (; !endsCell(bytes, at, limit); at++) {
            strayQuote |= bytes[at] == '"';
        }
        int stop = at;
        while (stop > start && bytes[stop - 1] == ' ') {
            stop--;
        }
        add(start, stop, false);
        return at;
    }

    private int skipSpaces(byte[] bytes, int start, int limit) {
        int at = start;
        while (bytes[at] == ' ' && !isDelimiter(bytes, at, limit)) {
            at++;
        }
        return at;
    }

    private boolean endsCell(byte[] bytes, int at, int limit) {
        return bytes[at] == '\n' || bytes[at] == '\r' || isDelimiter(bytes, at, limit);
    }

    private boolean isDelimiter(byte[] bytes, int at, int limit) {
        int length = delimiter.length;
        return length > 0
                && bytes[at] == delimiter[0]
                && (length == 1
                        || (at + length < limit && Arrays.equals(bytes, at, at + length, delimiter, 0, length)));
    }

    private void add(int start, int stop, boolean inQuotes) {
        if (count < MAX_COLUMNS) {
            if (count == from.length) {
                from = Arrays.copyOf(from, 2 * count);
                to = Arrays.copyOf(to, 2 * count);
                quoted = Arrays.copyOf(quoted, 2 * count);
            }
            from[count] = start;
            to[count] = stop;
            quoted[count] = inQuotes;
        }
        count++;
        if (stop > start) {
            filled = count;
        }
    }

    /** Returns whether the record is to be passed over. A lone {@code ""} is the empty value of a one-column file. */
    public boolean isBlank(int columns) {
        return filled == 0 && !(columns == 1 && count == 1 && quoted[0]);
    }

    public String text(byte[] bytes, int cell) {
        String text = new String(bytes, from[cell], to[cell] - from[cell], UTF_8);
        return quoted[cell] ? text.replace("\"\"", "\"") : text;
    }

    /** Makes a cell of the record a row's cell. */
    void copy(int cell, ByteBuf data, Cells into, int row) {
        into.set(row, from[cell], to[cell]);
        if (quoted[cell]) {
            unescape(data, into, row);
        }
    }

    /** Replaces a cell that holds doubled quotes by a copy with single ones. */
    static void unescape(ByteBuf data, Cells cells, int row) {
        int at = cells.from[row];
        int stop = cells.to[row];
        int quote = Swar.indexOf(data.bytes, at, stop, '"');
        if (quote == stop) {
            return;
        }
        int start = data.size;
        for (; quote < stop; quote = Swar.indexOf(data.bytes, at, stop, '"')) {
            data.add(data.bytes, at, quote + 1);
            at = quote + 2;
        }
        data.add(data.bytes, at, stop);
        cells.set(row, start, data.size);
    }
}
