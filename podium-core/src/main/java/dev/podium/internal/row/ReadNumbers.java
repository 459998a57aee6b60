package dev.podium.internal.row;

import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.ShortNumbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Task;

/** Reads a slot into one of the batch's columns of numbers. */
public record ReadNumbers(int slot, int target, NumberColumn column) implements Step {
    @Override
    public BatchSink open(Task task) {
        NumberReader reader = new NumberReader(column.missing());
        return new BatchSink() {
            @Override
            public void accept(Batch batch) {
                read(batch, reader);
            }
        };
    }

    private void read(Batch batch, NumberReader reader) {
        NumberStyle style = column.style(batch.file);
        byte mark = style.mark();
        byte[] bytes = batch.data.bytes;
        Cells cells = batch.cells[slot];
        Numbers numbers = batch.numbers(target);
        for (int row = 0; row < batch.size; row++) {
            if (!ShortNumbers.read(bytes, cells.from[row], cells.to[row], mark, numbers, row)
                    || !reader.trustsShort(style, numbers.scale[row])) {
                readAny(batch, row, reader, style);
            }
        }
    }

    private void readAny(Batch batch, int row, NumberReader reader, NumberStyle style) {
        int from = batch.cells[slot].from[row];
        int to = batch.cells[slot].to[row];
        NumberReader.Outcome outcome = reader.read(batch.data.bytes, from, to, style);
        if (outcome == NumberReader.Outcome.NUMBER) {
            batch.numbers(target).set(row, reader.value);
        } else if (outcome == NumberReader.Outcome.MISSING) {
            batch.numbers(target).scale[row] = Numbers.MISSING;
        } else {
            column.reject(batch, row, Fault.quote(batch.data.bytes, from, to), outcome);
        }
    }
}
