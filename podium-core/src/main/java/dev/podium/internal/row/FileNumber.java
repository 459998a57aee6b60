package dev.podium.internal.row;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import java.util.Arrays;

/** Fills a slot with the number of each row's file. That makes a short key, which is replaced by the name later. */
public record FileNumber(int slot) implements Step, BatchSink {
    @Override
    public BatchSink open(Task task) {
        return this;
    }

    @Override
    public void accept(Batch batch) {
        int start = batch.data.size;
        batch.data.add(Integer.toString(batch.file));
        Arrays.fill(batch.cells(slot).from, 0, batch.size, start);
        Arrays.fill(batch.cells(slot).to, 0, batch.size, batch.data.size);
    }
}
