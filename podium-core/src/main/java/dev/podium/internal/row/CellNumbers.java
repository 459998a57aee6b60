package dev.podium.internal.row;

import dev.podium.internal.number.AlikeNumbers;
import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.ShortNumbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Fault;
import java.util.Arrays;

/** Reads a column of cells as numbers, and rejects the rows where that fails. An instance belongs to one thread. */
final class CellNumbers {

    private static final int SAMPLE = 8;

    private final NumberColumn column;
    private final NumberReader reader;
    private final AlikeNumbers alike = new AlikeNumbers(Batch.CAPACITY);

    CellNumbers(NumberColumn column) {
        this.column = column;
        reader = new NumberReader(column.missing());
    }

    void read(Batch batch, Cells cells, Numbers into) {
        NumberStyle style = column.style(batch.file);
        byte[] bytes = batch.data.bytes;
        int scale = likelyScale(bytes, cells, batch.size, style, into);
        boolean guessed = scale <= AlikeNumbers.MAX_SCALE && reader.trustsShort(style, scale);
        Arrays.fill(into.scale, 0, batch.size, scale);
        boolean allAlike =
                guessed && alike.read(bytes, cells.from, cells.to, batch.size, style.mark(), scale, into.unscaled);
        into.sharedScale = allAlike && alike.wereShort() ? scale : Numbers.NOT_SHARED;
        for (int row = 0; !allAlike && row < batch.size; row++) {
            if (!guessed || !alike.wasAlike(row, cells.to[row] - cells.from[row])) {
                readOne(batch, cells, row, style, into);
            }
        }
    }

    /** Returns the scale of the first cell that is a short number, of the first few. */
    private static int likelyScale(byte[] bytes, Cells cells, int size, NumberStyle style, Numbers into) {
        for (int row = 0; row < Math.min(size, SAMPLE); row++) {
            if (ShortNumbers.read(bytes, cells.from[row], cells.to[row], style.mark(), into, row)) {
                return into.scale[row];
            }
        }
        return Integer.MAX_VALUE;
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
