package dev.podium.internal.read;

import dev.podium.error.RunFailedException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.PieceScanner;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a range as blocks that end at a line end, and carries what is left of one over to the next. */
public final class BlockReader implements AutoCloseable {
    public static final int MAX_RECORD = 64 << 20;
    public static final String TOO_LONG = "a record, or a word, is longer than the limit of 64 MiB. Is a quote left"
            + " open, or is this not the kind of file that was meant?";

    /** It fits a second-level cache, and what runs once for each block is too seldom to be worth optimising. */
    static final int BLOCK = 192 << 10;

    private final Table table;
    private final InputStream in;
    private final long end;
    private final int blockBytes;

    /** Set when blocks must end at true records, since the one who scans a block cannot give any of it back. */
    private final @Nullable CsvSplitter splitter;

    private final ByteBuf carry = new ByteBuf();
    private long offset;
    private boolean ended;
    private boolean overflowed;

    BlockReader(Table table, InputStream in, long start, long end, int blockBytes, boolean wholeRecords) {
        this.table = table;
        this.in = in;
        this.offset = start;
        this.end = end < 0 ? Long.MAX_VALUE : end;
        this.blockBytes = blockBytes;
        boolean quoted = wholeRecords && table.dialect().kind() == Dialect.Kind.CSV;
        splitter = quoted ? new CsvSplitter(table.dialect().delimiter()) : null;
    }

    /** Returns where the next block starts in the file. */
    long offset() {
        return offset;
    }

    boolean ended() {
        return ended;
    }

    /** Returns whether reading stopped at a record past {@link #MAX_RECORD}. */
    boolean overflowed() {
        return overflowed;
    }

    /** Reads the next block, and returns where its last whole line ends, or -1 if there is no more. */
    int next(ByteBuf block) {
        if (ended) {
            return -1;
        }
        block.size = 0;
        block.add(carry.bytes, 0, carry.size);
        while (block.size < MAX_RECORD + 2) {
            fill(block, Math.min(Math.max(blockBytes, block.size), MAX_RECORD + 2 - block.size));
            if (ended) {
                offset += block.size;
                endLine(block);
                return block.size;
            }
            int cut = cut(block);
            if (cut > 0) {
                offset += cut;
                carryOver(block, cut, block.size);
                return cut;
            }
        }
        overflowed = true;
        ended = true;
        return -1;
    }

    /** Makes the next block start at an earlier index of the last one, which held {@code size} bytes. */
    void giveBack(ByteBuf block, int from, int size) {
        offset -= size - from - carry.size;
        carryOver(block, from, size);
    }

    private void carryOver(ByteBuf block, int from, int to) {
        carry.size = 0;
        carry.add(block.bytes, from, to);
    }

    private void fill(ByteBuf block, int wanted) {
        int count = (int) Math.min(wanted, end - offset - block.size);
        block.reserve(count);
        try {
            int read = in.readNBytes(block.bytes, block.size, count);
            block.size += read;
            ended = read < count || offset + block.size == end;
        } catch (IOException e) {
            throw unreadable(table.name(), e);
        }
    }

    private int cut(ByteBuf block) {
        byte[] bytes = block.bytes;
        // A CR at the very end may be half of a CRLF.
        int limit = bytes[block.size - 1] == '\r' ? block.size - 1 : block.size;
        while (limit > 0 && !endsRecord(table.dialect(), bytes[limit - 1])) {
            limit--;
        }
        if (splitter == null) {
            return limit;
        }
        if (!table.seekable() && table.totalRow() != TotalRows.Policy.KEEP) {
            // Any row may turn out to be the last, so one is always held back.
            limit = TotalRows.lastLine(bytes, limit, table.dialect().delimiter());
        }
        for (int at = 0, quote; (quote = Swar.indexOf(bytes, at, limit, '"')) < limit; ) {
            int start = Boundaries.lineStart(bytes, at, quote);
            at = splitter.split(bytes, start, limit);
            if (at < 0) {
                return start;
            }
        }
        return limit;
    }

    static boolean endsRecord(Dialect dialect, byte b) {
        return dialect.kind() == Dialect.Kind.PIECES ? PieceScanner.isSpace(b) : b == '\n' || b == '\r';
    }

    /** Adds a line end to text that has none. */
    public static void endLine(ByteBuf text) {
        if (text.size > 0 && text.bytes[text.size - 1] != '\n' && text.bytes[text.size - 1] != '\r') {
            text.add('\n');
        }
    }

    static RunFailedException unreadable(String name, IOException cause) {
        return new RunFailedException("Cannot read " + name + ": " + cause.getMessage(), cause);
    }

    @Override
    public void close() {
        ended = true;
        try {
            in.close();
        } catch (IOException e) {
            throw unreadable(table.name(), e);
        }
    }
}
