package dev.podium.internal.row;

import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.ShortNumbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Fault;

/** Reads a column of cells as numbers, and rejects the rows where that fails. An instance belongs to one thread. */
final class CellNumbers {
    private static final int MOST_RUNS = 32;

    private final NumberColumn column;
    private final NumberReader reader;

    CellNumbers(NumberColumn column) {
        this.column = column;
        reader = new NumberReader(column.missing());
    }

    void read(Batch batch, Cells cells, Numbers into) {
        NumberStyle style = column.style(batch.file);
        int row = 0;
        // Runs of one scale are tried until they prove short.
        for (int tries = 0; row < batch.size && tries < MOST_RUNS; tries++) {
            readOne(batch, cells, row, style, into);
            int scale = into.scale[row++];
            if (scale >= 0 && scale < 8 && reader.trustsShort(style, scale)) {
                row = ShortNumbers.readAlike(
                        batch.data.bytes, cells.from, cells.to, row, batch.size, style.mark(), scale, into);
            }
        }
        for (; row < batch.size; row++) {
            readOne(batch, cells, row, style, into);
        }
    }

    private void readOne(Batch batch, Cells cells, int row, NumberStyle style, Numbers into) {
        if (!ShortNumbers.read(batch.data.bytes, cells.from[row], cells.to[row], style.mark(), into, row)
                || !reader.trustsShort(style, into.scale[row])) {
            readAny(batch, cells, row, style, into);
        }
    }

    private void readAny(Batch batch, Cells cells, int row, NumberStyle style, Numbers into) {
        byte[] bytes = batch.data.bytes;
        NumberReader.Outcome outcome = reader.read(bytes, cells.from[row], cells.to[row], style);
        into.scale[row] = Numbers.MISSING;
        if (outcome == NumberReader.Outcome.NUMBER) {
            into.set(row, reader.value);
        } else if (outcome != NumberReader.Outcome.MISSING) {
            column.reject(batch, row, Fault.quote(bytes, cells.from[row], cells.to[row]), outcome);
        }
    }
}
