package dev.podium.internal.row;

import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Task;
import dev.podium.internal.text.TextFunction;

/** Fills a slot with a function of another. The function gives one text, or none for a bad time. */
public record Derive(int source, int target, Call call, MissingValues missing, String label) implements Step {
    @Override
    public BatchSink open(Task task) {
        return call.kind() == Call.Kind.TIME
                ? new TimeParts(this)
                : texts(call.isCostly() ? new Memo(call.open(), task) : call.open());
    }

    private BatchSink texts(TextFunction function) {
        Pieces results = new Pieces();
        return batch -> {
            results.clear();
            Cells from = batch.cells(source);
            for (int row = 0; row < batch.size; row++) {
                function.apply(batch.data.bytes, from.from[row], from.to[row], results);
            }
            store(results, batch);
        };
    }

    private void store(Pieces results, Batch batch) {
        int start = batch.data.size;
        batch.data.add(results.data.bytes, 0, results.data.size);
        Cells cells = batch.cells(target);
        for (int row = 0; row < batch.size; row++) {
            cells.set(row, start + results.from(row), start + results.to(row));
        }
    }
}
