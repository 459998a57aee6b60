package dev.podium.internal.join;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.row.Ending;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;

/** Turns the rows of one side of a join into tagged tuples. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public record JoinSide(boolean lookup, int keySlot, int[] slots) implements Ending {
    static final int LOOKUP_TAG = 0;
    static final int ROW_TAG = 1;

    @Override
    public BatchSink open(Task task, TupleSink out) {
        TupleBuilder builder = new TupleBuilder();
        return new BatchSink() {
            @Override
            public void accept(Batch batch) {
                Cells keys = batch.cells(keySlot);
                for (int row = 0; row < batch.size; row++) {
                    if (!lookup || keys.from[row] < keys.to[row]) { // An empty key never matches.
                        out.accept(tuple(batch, row, builder));
                    }
                }
            }

            @Override
            public void finish() {
                out.finish();
            }
        };
    }

    private Tuple tuple(Batch batch, int row, TupleBuilder builder) {
        ByteBuf out = builder.begin();
        out.add(batch.data.bytes, batch.cells(keySlot).from[row], batch.cells(keySlot).to[row]);
        out.add(CompositeKey.SEPARATOR);
        builder.endGroup();
        out.add(lookup ? LOOKUP_TAG : ROW_TAG);
        builder.endKey();
        Position.write(batch.file, batch.offset(row), out);
        if (lookup) {
            builder.endKey();
        }
        SlotCodec.write(batch, row, slots, out);
        return builder.build();
    }
}
