package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import dev.podium.model.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Opens the writer of a format. */
public final class RowWriters {
    private RowWriters() {}

    /**
     * Returns a writer that buffers for itself and writes UTF-8.
     *
     * @param terminalWidth the width of the terminal behind {@code out}, or 0 if there is none
     * @param color whether a table may use colour
     */
    public static RowWriter open(Format format, Heading heading, OutputStream out, int terminalWidth, boolean color)
            throws IOException {
        List<Column> columns = heading.columns();
        boolean terminal = terminalWidth > 0;
        return switch (format) {
            case TSV -> withHeader(new TsvWriter(columns.size(), out), columns, terminal);
            case CSV -> withHeader(new SpreadsheetWriter(columns.size(), out), columns, terminal);
            case JSON -> new JsonWriter(columns, out, /* array= */ true, terminal);
            case JSONL -> new JsonWriter(columns, out, /* array= */ false, terminal);
            case GROUPED -> new GroupedWriter(columns, out);
            case TABLE -> new TableWriter(columns, out, terminalWidth, color);
            case MARKDOWN -> new MarkdownWriter(columns, out);
            case HTML -> new HtmlWriter(heading, out);
        };
    }

    /** The header is a row like any other, so it gets the same quotes and guards. */
    private static RowWriter withHeader(RowWriter delimited, List<Column> columns, boolean terminal)
            throws IOException {
        RowWriter writer = terminal ? new TerminalGuard(delimited) : delimited;
        Pieces names = new Pieces();
        for (Column column : columns) {
            names.add(column.name());
        }
        writer.write(names);
        return writer;
    }
}
