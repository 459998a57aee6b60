package dev.podium.internal.row;

import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Task;
import dev.podium.internal.text.TextFunction;
import dev.podium.internal.text.TimePart;

/** Fills a slot with a function of another. The function gives one text, or none for a bad time. */
public record Derive(int source, int target, Call call, MissingValues missing, String label) implements Step {
    @Override
    public BatchSink open(Task task) {
        return call.kind() == Call.Kind.TIME
                ? timeParts()
                : texts(call.isCostly() ? new Memo(call.open(), task) : call.open());
    }

    private BatchSink texts(TextFunction function) {
        Pieces results = new Pieces();
        return batch -> {
            results.clear();
            Cells from = batch.cells[source];
            for (int row = 0; row < batch.size; row++) {
                function.apply(batch.data.bytes, from.from[row], from.to[row], results);
            }
            store(results, batch);
        };
    }

    private BatchSink timeParts() {
        RecentTimes times = new RecentTimes(call);
        return batch -> {
            Cells parts = batch.cells[target];
            times.apply(batch.data, batch.cells[source], batch.size, parts);
            for (int row = 0; row < batch.size; row++) {
                if (parts.from[row] == parts.to[row]) {
                    noTime(batch, row);
                }
            }
        };
    }

    private void noTime(Batch batch, int row) {
        int from = batch.cells[source].from[row];
        int to = batch.cells[source].to[row];
        if (!missing.contains(batch.data.bytes, from, to)) {
            String cell = Fault.quote(batch.data.bytes, from, to);
            batch.reject(
                    row,
                    Faults.Severity.ROW,
                    label + " holds " + cell + ". " + TimePart.whyNot(batch.data.text(from, to)));
        }
    }

    private void store(Pieces results, Batch batch) {
        int start = batch.data.size;
        batch.data.add(results.data.bytes, 0, results.data.size);
        Cells cells = batch.cells[target];
        for (int row = 0; row < batch.size; row++) {
            cells.set(row, start + results.from(row), start + results.to(row));
        }
    }
}
