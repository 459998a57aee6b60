package dev.podium.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.storage.Content;
import java.util.List;
import java.util.Locale;

/** Finds a last row that is labelled Total. */
public final class TotalRows {
    /** What to do with one. */
    public enum Policy {
        KEEP,
        SKIP,
        REFUSE
    }

    static final String PROBLEM = "the last row looks like a total. Leave it out with --total-row skip, or read it as"
            + " data with --total-row keep.";

    private static final int MAX_TAIL = 1 << 22;

    private TotalRows() {}

    /** Returns the offset of the total row of a seekable file whose rows begin at {@code start}, or -1. */
    public static long find(Content content, long start, String delimiter) {
        for (int length = 1 << 10; ; length *= 16) {
            long from = Math.max(start, content.size() - length);
            ByteBuf tail = Boundaries.window(content, from, content.size());
            if (lastLine(tail.bytes, tail.size, delimiter) > 0 || from == start) {
                int at = find(tail.bytes, tail.size, delimiter);
                return at < 0 ? -1 : from + at;
            }
            if (length >= MAX_TAIL) {
                return -1;
            }
        }
    }

    /** Returns where a total row starts in the last lines of a file, or -1. */
    static int find(byte[] bytes, int to, String delimiter) {
        int start = lastLine(bytes, to, delimiter);
        CsvSplitter splitter = new CsvSplitter(delimiter);
        if (start == to || splitter.split(bytes, start, to) < 0 || splitter.strayQuote) {
            return -1;
        }
        for (int cell = 0; cell < Math.min(splitter.filled, CsvSplitter.MAX_COLUMNS); cell++) {
            String label = splitter.text(bytes, cell).strip().toLowerCase(Locale.ROOT);
            if (!label.isEmpty()) {
                return List.of("total", "total:", "grand total", "grand total:").contains(label) ? start : -1;
            }
        }
        return -1;
    }

    /** Returns where the last line that holds text starts. */
    static int lastLine(byte[] bytes, int to, String delimiter) {
        String filler = new String((" \"\r\n" + delimiter).getBytes(UTF_8), ISO_8859_1);
        int at = to;
        while (at > 0 && filler.indexOf(bytes[at - 1] & 0xFF) >= 0) {
            at--;
        }
        return Boundaries.lineStart(bytes, 0, at);
    }
}
