package dev.podium.internal.row;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;

/** Reads a slot into one of the batch's columns of numbers. */
public record ReadNumbers(int slot, int target, NumberColumn column) implements Step {
    @Override
    public BatchSink open(Task task) {
        CellNumbers numbers = new CellNumbers(column);
        return new BatchSink() {
            @Override
            public void accept(Batch batch) {
                numbers.read(batch, batch.cells(slot), batch.numbers(target));
            }
        };
    }
}
