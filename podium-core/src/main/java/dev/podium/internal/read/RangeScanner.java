package dev.podium.internal.read;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.RecordScanner;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import org.jspecify.annotations.Nullable;

/** Scans ranges into batches for one sink. An instance belongs to one thread. */
public final class RangeScanner {
    private final Task task;
    private final Batch batch;
    private final BatchSink sink;
    private @Nullable Table scanned;
    private @Nullable RecordScanner scanner;

    public RangeScanner(Task task, int slots, BatchSink sink) {
        this.task = task;
        this.sink = sink;
        batch = new Batch(new ByteBuf(), slots, task);
    }

    public void scan(OpenRange range) {
        Table table = range.table;
        if (scanner == null || scanned == null || !scanned.scansLike(table)) {
            scanner = table.dialect().scanner(table.columns(), table.names());
            scanned = table;
        }
        for (int limit; (limit = range.next(batch, task)) >= 0; ) {
            task.halt.check();
            int size = batch.data.size;
            range.scanned(batch, scanBlock(scanner, table.feed(), limit), limit, size, task);
        }
    }

    private int scanBlock(RecordScanner records, int feed, int limit) {
        int size = batch.data.size;
        int at = 0;
        while (at < limit) {
            batch.clear();
            batch.ascii = false;
            batch.data.size = size;
            int next = records.scan(batch, at, limit);
            if (next == at) {
                break;
            }
            task.tally.add(Tally.Count.GOOD_ROWS, feed, batch.size);
            sink.accept(batch);
            at = next;
        }
        return at;
    }

    public void finish() {
        sink.finish();
    }
}
