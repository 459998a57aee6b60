package dev.podium.internal.write;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One line for each group: {@code n<TAB>name(2) night(1)}. */
final class GroupedWriter implements RowWriter {
    private final Sink sink;
    private final GroupTracker groups;
    private final int[] label;
    private final int score;

    GroupedWriter(List<Column> columns, OutputStream out) {
        sink = new Sink(out);
        groups = new GroupTracker(columns);
        int[] keys = Roles.all(columns, Role.KEY);
        label = keys.length > 0 ? keys : Roles.all(columns, Role.SHOWN);
        score = Roles.only(columns, Role.SCORE);
    }

    @Override
    public void write(Pieces row) throws IOException {
        ByteBuf line = sink.buffer;
        boolean lineIsOpen = groups.hasStarted();
        if (groups.advance(row)) {
            if (lineIsOpen) {
                line.add('\n');
            }
            for (int i = 0; i < groups.keys; i++) {
                addCell(row, i);
                line.add('\t');
            }
        } else {
            line.add(' ');
        }
        for (int i = 0; i < label.length; i++) {
            if (i > 0) {
                line.add(',');
            }
            addCell(row, label[i]);
        }
        line.add('(');
        addCell(row, score);
        line.add(')');
        sink.drainIfFull();
    }

    private void addCell(Pieces row, int index) {
        if (Controls.mayOccurIn(row.data.bytes, row.from(index), row.to(index))) {
            sink.buffer.add(Controls.escape(row.text(index)));
        } else {
            sink.buffer.add(row.data.bytes, row.from(index), row.to(index));
        }
    }

    @Override
    public void finish(List<String> notes) throws IOException {
        if (groups.hasStarted()) {
            sink.buffer.add('\n');
        }
        sink.flush();
    }
}
