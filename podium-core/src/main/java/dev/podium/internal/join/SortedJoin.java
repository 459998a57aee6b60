package dev.podium.internal.join;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.row.RowProgram;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.GroupWatcher;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/** The reduce side of a join. It holds one lookup row, and sends the input rows behind it on their way, in batches. */
public final class SortedJoin implements TupleSink {
    private static final int MAX_BATCH_BYTES = 1 << 18;

    private final JoinPlan join;
    private final int[] slots;
    private final Task task;
    private final BatchSink rest;
    private final Batch batch;
    private final long[] offsets = new long[Batch.CAPACITY];
    private final GroupWatcher groups = new GroupWatcher();
    private final ByteReader in = new ByteReader();
    private final ByteBuf stored = new ByteBuf();
    private final Tuple lookupRow = new Tuple();
    private @Nullable Tuple match;

    public SortedJoin(JoinPlan join, int[] slots, RowProgram program, Task task, TupleSink out) {
        this.join = join;
        this.slots = slots;
        this.task = task;
        rest = program.open(task, out);
        batch = new Batch(new ByteBuf(), program.slots(), task);
        batch.offsets = offsets;
    }

    @Override
    public void accept(Tuple tuple) {
        if (groups.startsGroup(tuple)) {
            match = null;
        }
        if (tuple.bytes[tuple.groupEnd] == JoinSide.ROW_TAG) {
            addRow(tuple);
        } else if (match == null) {
            stored.size = 0;
            tuple.writeTo(stored);
            match = lookupRow.read(stored.bytes, 0);
        } else if (!JoinPlan.sameValues(match, tuple)) {
            JoinPlan.reportClash(match, tuple, task);
        }
    }

    private void addRow(Tuple tuple) {
        int file = (int) Ordered.readCount(in.reset(tuple.bytes, tuple.keyEnd));
        if (file != batch.file || batch.size == Batch.CAPACITY || batch.data.size > MAX_BATCH_BYTES) {
            flush();
            batch.file = file;
        }
        int row = batch.size++;
        offsets[row] = Ordered.readCount(in);
        SlotCodec.read(in, tuple.end, slots, batch, row);
        join.fill(batch, row, match, in, task);
    }

    private void flush() {
        batch.compact();
        rest.accept(batch);
        batch.clear();
        batch.data.size = 0;
    }

    @Override
    public void finish() {
        flush();
        rest.finish();
    }
}
