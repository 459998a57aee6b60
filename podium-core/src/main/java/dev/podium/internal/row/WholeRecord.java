package dev.podium.internal.row;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;

/** Fills a slot with each row's unparsed record. */
public record WholeRecord(int slot) implements Step, BatchSink {
    @Override
    public BatchSink open(Task task) {
        return this;
    }

    @Override
    public void accept(Batch batch) {
        System.arraycopy(batch.records.from, 0, batch.cells(slot).from, 0, batch.size);
        System.arraycopy(batch.records.to, 0, batch.cells(slot).to, 0, batch.size);
    }
}
