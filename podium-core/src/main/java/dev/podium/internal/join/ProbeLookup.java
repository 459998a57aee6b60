package dev.podium.internal.join;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.row.Step;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Task;

/** Joins each row with a lookup in memory. */
public record ProbeLookup(JoinPlan join) implements Step {
    @Override
    public BatchSink open(Task task) {
        Lookup.Probe probe = join.lookup().probe();
        ByteReader in = new ByteReader();
        return batch -> {
            byte[] bytes = batch.data.bytes;
            Cells keys = batch.cells(join.keySlot);
            probe.prepare(bytes, keys, batch.size);
            for (int row = 0; row < batch.size; row++) {
                join.fill(batch, row, probe.findPrepared(bytes, keys, row), in, task);
            }
        };
    }
}
