package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import java.io.IOException;
import java.util.List;

/** Spells out the controls in every cell, for the formats that would pass them to a terminal as they are. */
final class TerminalGuard implements RowWriter {
    private final RowWriter writer;
    private final Pieces escaped = new Pieces();

    TerminalGuard(RowWriter writer) {
        this.writer = writer;
    }

    @Override
    public void write(Pieces row) throws IOException {
        escaped.clear();
        for (int i = 0; i < row.count(); i++) {
            escaped.add(Controls.escape(row.text(i)));
        }
        writer.write(escaped);
    }

    @Override
    public void finish(List<String> notes) throws IOException {
        writer.finish(notes);
    }
}
