package dev.podium.internal.read;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.storage.Content;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Task;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A range while it is read. A stream's blocks end at true records, so several threads may take turns at it: one
 * decompresses while the others scan.
 */
public final class OpenRange implements AutoCloseable {
    public static final String UNCLOSED =
            "a quote opens a cell and is left unclosed. A quote inside a quoted cell must be doubled.";

    /** Threads take turns at a stream, and each turn costs a wake-up. */
    private static final int STREAM_BLOCK = 512 << 10;

    final Table table;
    private final Range range;
    private final Content content;
    private final LineNumbers lines;
    private final LongConsumer bytesRead;
    private final int blockBytes;
    private @Nullable BlockReader reader;
    private long end;
    private volatile boolean done;

    public OpenRange(
            Table table, Range range, Content content, LineNumbers lines, long maxBlock, LongConsumer bytesRead) {
        this.table = table;
        this.range = range;
        this.content = content;
        this.lines = lines;
        this.bytesRead = bytesRead;
        blockBytes = (int) Math.min(maxBlock, table.seekable() ? BlockReader.BLOCK : STREAM_BLOCK);
    }

    /** Returns whether another thread could help to read it. */
    public boolean welcomesHelp() {
        return !table.seekable() && !done;
    }

    /** Reads the next block into a batch, and returns where its whole lines end, or -1 if there is no more. */
    synchronized int next(Batch batch, Task task) {
        long offset = reader == null ? range.from() : reader.offset();
        int limit = -1;
        try {
            if (!done && !task.halt.isPastFault(table.file(), offset) && (reader != null || open(task))) {
                limit = read(requireNonNull(reader), batch, task);
            }
        } catch (BadDataException e) {
            task.report(new Fault(new Position(table.file(), offset), Faults.Severity.FATAL, e.problem(), false, null));
        }
        if (limit < 0) {
            close();
        }
        return limit;
    }

    private boolean open(Task task) {
        long start = range.exact() ? range.from() : Boundaries.guess(table, content, range.from());
        end = range.exact() ? range.to() : Boundaries.guess(table, content, range.to());
        if (table.seekable() && start > end) {
            task.report(table.file(), end, Faults.Severity.MISALIGNED, "");
            return false;
        }
        InputStream in = content.open(table.seekable() ? start : 0, bytesRead);
        reader = new BlockReader(table, in, start, end, blockBytes, !table.seekable());
        if (!table.seekable()) {
            skipHeader(in);
        }
        return true;
    }

    private void skipHeader(InputStream in) {
        ByteBuf header = new ByteBuf((int) table.start());
        try {
            header.size = in.readNBytes(header.bytes, 0, (int) table.start());
        } catch (IOException e) {
            throw BlockReader.unreadable(table.name(), e);
        }
        lines.count(header.bytes, header.size, 0, List.of());
    }

    private int read(BlockReader blocks, Batch batch, Task task) {
        batch.file = table.file();
        batch.base = blocks.offset();
        int limit = blocks.next(batch.data);
        if (limit < 0 && blocks.overflowed()) {
            batch.rejectRecord(0, Faults.Severity.FATAL, BlockReader.TOO_LONG);
        }
        if (limit < 0 || !blocks.ended() || table.totalRow() == TotalRows.Policy.KEEP || end != table.end()) {
            return limit;
        }
        int total = table.seekable()
                ? limit
                : TotalRows.find(batch.data.bytes, limit, table.dialect().delimiter());
        if (total >= 0 && table.totalRow() == TotalRows.Policy.REFUSE) {
            task.report(table.file(), batch.base + total, Faults.Severity.FATAL, TotalRows.PROBLEM);
        }
        return total >= 0 ? total : limit;
    }

    /** Ends the work on a block of {@code size} bytes, whose lines end at {@code limit}, at the index reached. */
    void scanned(Batch batch, int reached, int limit, int size, Task task) {
        if (reached < limit) {
            unfinishedRecord(batch, reached, size);
        }
        if (lines.countsAhead()) {
            List<Integer> faults = new ArrayList<>();
            for (Fault fault : task.tally.skipped()) {
                addIfWithin(fault, batch, limit, faults);
            }
            addIfWithin(task.tally.stop(), batch, limit, faults);
            Collections.sort(faults);
            lines.count(batch.data.bytes, limit, batch.base, faults);
        }
    }

    private synchronized void unfinishedRecord(Batch batch, int start, int size) {
        if (table.seekable() && reader != null && !reader.ended()) {
            reader.giveBack(batch.data, start, size);
        } else {
            batch.rejectRecord(
                    start,
                    end == table.end() || range.exact() ? Faults.Severity.FATAL : Faults.Severity.MISALIGNED,
                    UNCLOSED);
        }
    }

    private static void addIfWithin(@Nullable Fault fault, Batch batch, int limit, List<Integer> indexes) {
        if (fault != null && fault.position().file() == batch.file) {
            long index = fault.position().offset() - batch.base;
            if (index > 0 && index < limit) {
                indexes.add((int) index);
            }
        }
    }

    @Override
    public synchronized void close() {
        if (!done && reader != null) {
            reader.close();
        }
        done = true;
    }
}
