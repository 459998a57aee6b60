package dev.podium.internal.row;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.scan.CodedCells;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.task.Fault;
import dev.podium.internal.text.TimePart;

/** Applies a {@link Derive} of a time part. It leaves codes, and spells them out only if the texts are asked for. */
final class TimeParts implements BatchSink, CodedCells {
    /** Room for what spelling writes behind the last text. */
    private static final int OVERRUN = 16;

    private final Derive step;
    private final TimePart part;
    private final RecentTimes times;
    private final int[] codes = new int[Batch.CAPACITY];

    /** Where room for the texts was set aside in the batch's data. */
    private int start;

    TimeParts(Derive step) {
        this.step = step;
        part = new TimePart(step.call().timeUnit());
        times = new RecentTimes(step.call().timeUnit());
    }

    @Override
    public void accept(Batch batch) {
        Cells cells = batch.cells(step.source());
        boolean allTimes = times.read(batch.data.bytes, cells, batch.size, codes);
        for (int row = 0; !allTimes && row < batch.size; row++) {
            if (codes[row] == TimePart.NONE) {
                noTime(batch, row, cells.from[row], cells.to[row]);
            }
        }
        int room = TimePart.LONGEST * batch.size + OVERRUN;
        batch.data.reserve(room);
        start = batch.data.size;
        batch.data.size += room;
        batch.fillLate(step.target(), this);
    }

    private void noTime(Batch batch, int row, int from, int to) {
        if (!step.missing().contains(batch.data.bytes, from, to)) {
            String cell = Fault.quote(batch.data.bytes, from, to);
            batch.reject(
                    row,
                    Faults.Severity.ROW,
                    step.label() + " holds " + cell + ". " + TimePart.whyNot(batch.data.text(from, to)));
        }
    }

    @Override
    public void fill(Batch batch, int slot, Cells cells) {
        ByteBuf data = batch.data;
        int size = data.size;
        data.size = start;
        for (int row = 0; row < batch.size; row++) {
            cells.from[row] = data.size;
            part.spell(codes[row], data);
            cells.to[row] = data.size;
        }
        data.size = size;
    }

    @Override
    public void keep(int[] rows, int count) {
        Cells.keep(codes, rows, count);
    }

    @Override
    public int[] codes() {
        return codes;
    }

    @Override
    public void spell(int code, ByteBuf out) {
        part.spell(code, out);
    }
}
