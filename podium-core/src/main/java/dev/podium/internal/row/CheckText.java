package dev.podium.internal.row;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.internal.task.Task;
import dev.podium.internal.text.Nfc;
import dev.podium.internal.text.Utf8;

/** Rejects rows whose cell is not valid UTF-8, and puts the cell in NFC if it is to be a key. */
public record CheckText(int slot, boolean normalize, String label) implements Step {
    @Override
    public BatchSink open(Task task) {
        return new BatchSink() {
            @Override
            public void accept(Batch batch) {
                if (batch.ascii) {
                    return;
                }
                Cells cells = batch.cells(slot);
                byte[] bytes = batch.data.bytes;
                for (int row = 0; row < batch.size; row++) {
                    if (!Swar.isAscii(bytes, cells.from[row], cells.to[row])) {
                        check(batch, cells, row);
                    }
                }
            }
        };
    }

    private void check(Batch batch, Cells cells, int row) {
        ByteBuf data = batch.data;
        int from = cells.from[row];
        int to = cells.to[row];
        if (Utf8.firstInvalid(data.bytes, from, to) < to) {
            batch.reject(row, Faults.Severity.ROW, label + " " + PieceScanner.BAD_BYTES);
        } else if (normalize && !Nfc.surelyNormal(data.bytes, from, to)) {
            int start = data.size;
            Nfc.append(data.bytes, from, to, data);
            cells.set(row, start, data.size);
        }
    }
}
