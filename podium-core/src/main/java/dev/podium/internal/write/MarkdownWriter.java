package dev.podium.internal.write;

import dev.podium.model.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One GitHub-style table. */
final class MarkdownWriter extends PagedWriter {
    private static final int PAGE_ROWS = 10_000;

    private boolean started;

    MarkdownWriter(List<Column> columns, OutputStream out) {
        super(columns, out, PAGE_ROWS);
    }

    @Override
    void writePage(List<Line> lines, boolean last) throws IOException {
        if (!started) {
            started = true;
            writeHeader();
        }
        for (Line line : lines) {
            for (String cell : line.shown) {
                writeCell(cell);
            }
            sink.print("|\n");
        }
    }

    private void writeHeader() throws IOException {
        for (Column column : columns) {
            writeCell(column.name());
        }
        sink.print("|\n");
        for (boolean number : numbers) {
            sink.print(number ? "| ---: " : "| --- ");
        }
        sink.print("|\n");
    }

    private void writeCell(String text) throws IOException {
        sink.print("| " + MarkdownText.escape(text) + " ");
    }
}
