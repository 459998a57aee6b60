package dev.podium.internal.read;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.storage.Content;
import dev.podium.internal.task.Halt;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Cuts files into ranges, and finds the records at their ends. */
public final class Boundaries {
    private static final int WINDOW = 16 << 10;

    private Boundaries() {}

    /** Cuts a file into ranges of about {@code size} bytes, without reading it. */
    public static List<Range> guessed(Table table, long size) {
        if (!table.seekable()) {
            return List.of(new Range(table.file(), table.start(), -1, true));
        }
        List<Range> ranges = new ArrayList<>();
        long length = table.end() - table.start();
        long count = Math.max(1, length / size + (length % size > size / 8 ? 1 : 0));
        for (long i = 0, from = table.start(); i < count; i++) {
            long to = from + (table.end() - from) / (count - i);
            ranges.add(new Range(table.file(), from, to, count == 1));
            from = to;
        }
        return ranges;
    }

    /** Cuts a seekable file at true record boundaries, by reading it from the start. */
    public static List<Range> exact(Table table, Content content, long size, Halt halt) {
        List<Range> ranges = new ArrayList<>();
        long from = table.start();
        ByteBuf block = new ByteBuf();
        int blockBytes = (int) Math.min(size, BlockReader.BLOCK);
        try (BlockReader reader = new BlockReader(table, content.open(from), from, table.end(), blockBytes, true)) {
            while (reader.next(block) >= 0) {
                halt.check();
                if (reader.offset() - from >= size && reader.offset() < table.end()) {
                    ranges.add(new Range(table.file(), from, reader.offset(), true));
                    from = reader.offset();
                }
            }
        }
        ranges.add(new Range(table.file(), from, table.end(), true));
        return ranges;
    }

    /** Returns a likely record boundary at or soon after an offset. Two calls with one offset agree. */
    static long guess(Table table, Content content, long offset) {
        if (offset <= table.start() || offset >= table.end()) {
            return offset;
        }
        // A record past the limit is refused by the range that it starts in, so any later offset will do.
        long last = Math.min(table.end(), offset + BlockReader.MAX_RECORD + WINDOW);
        for (long from = offset - 1; from < last; from += WINDOW - 1) {
            ByteBuf text = window(content, from, Math.min(table.end(), from + WINDOW));
            int limit = (int) Math.min(WINDOW - 1, table.end() - from);
            for (int at = 0; at < limit; at++) {
                if (BlockReader.endsRecord(table.dialect(), text.bytes[at])) {
                    long line = Math.min(table.end(), from + LineEnds.after(text.bytes, at, text.size));
                    return table.dialect().kind() == Dialect.Kind.CSV ? cleanRecord(table, content, line) : line;
                }
            }
        }
        return last;
    }

    /** Returns the first line from which the next records are all well-formed, or else the line given. */
    private static long cleanRecord(Table table, Content content, long line) {
        long stop = Math.min(table.end(), line + WINDOW);
        ByteBuf text = window(content, line, stop);
        byte[] bytes = text.bytes;
        int limit = stop == table.end() ? text.size : lineStart(bytes, 0, (int) (stop - line) - 1);
        if (Swar.indexOf(bytes, 0, limit, '"') == limit) {
            return line;
        }
        Dialect dialect = table.dialect();
        CsvSplitter splitter = new CsvSplitter(dialect.delimiter());
        int candidate = 0;
        int at = 0;
        while (at < limit) {
            int next = splitter.split(bytes, at, limit);
            if (next < 0 && stop < table.end()) {
                break;
            }
            boolean fits =
                    splitter.filled == 0 || (splitter.count >= dialect.fewest() && splitter.filled <= dialect.most());
            if (next < 0 || splitter.strayQuote || !fits) {
                next = LineEnds.after(bytes, LineEnds.next(bytes, at, limit), limit);
                candidate = next;
            }
            at = next;
        }
        return candidate < at || stop == table.end() ? Math.min(stop, line + candidate) : line;
    }

    /** Reads a part of a seekable file, and ends it with a line end if it has none. */
    static ByteBuf window(Content content, long from, long to) {
        ByteBuf text = new ByteBuf((int) (to - from) + 1);
        try (InputStream in = content.open(from)) {
            text.size = in.readNBytes(text.bytes, 0, (int) (to - from));
        } catch (IOException e) {
            throw BlockReader.unreadable(content.source().name(), e);
        }
        BlockReader.endLine(text);
        return text;
    }

    /** Returns the start of the line that {@code at} is in, or {@code from}. */
    public static int lineStart(byte[] bytes, int from, int at) {
        int start = at;
        while (start > from && bytes[start - 1] != '\n' && bytes[start - 1] != '\r') {
            start--;
        }
        return start;
    }
}
