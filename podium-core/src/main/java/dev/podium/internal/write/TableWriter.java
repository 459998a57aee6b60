package dev.podium.internal.write;

import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aligned columns with bars. If a later page needs other widths or another scale, it starts with a new header. */
final class TableWriter extends PagedWriter {
    static final int PAGE_ROWS = 10_000;

    private final int terminalWidth;
    private final Ink ink;
    private final DisplayWidth displayWidth = new DisplayWidth();
    private final Scale scale = new Scale();
    private final String[] names;
    private final int[] nameWidths;
    private final int[] widestCell;
    private final int[] widestNumber;
    private @Nullable TableLayout previous;

    TableWriter(List<Column> columns, OutputStream out, int terminalWidth, boolean color) {
        super(columns, out, PAGE_ROWS);
        this.terminalWidth = terminalWidth;
        ink = new Ink(color);
        names = new String[columns.size()];
        nameWidths = new int[names.length];
        widestCell = new int[names.length];
        widestNumber = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = Controls.escape(columns.get(i).name());
            nameWidths[i] = displayWidth.of(names[i]);
        }
    }

    @Override
    void writePage(List<Line> lines, boolean last) throws IOException {
        // Groups of one row each are told apart well enough by their keys.
        boolean spaceGroups = false;
        for (Line line : lines) {
            escapeAndMeasure(line.shown);
            spaceGroups |= !line.startsGroup;
        }
        TableLayout layout = new TableLayout(nameWidths, widestCell, widestNumber, terminalWidth);
        boolean rescaled = scale.include(lines);
        boolean underHeader = previous == null || rescaled || !layout.isSameAs(previous);
        if (underHeader) {
            sink.print(previous == null ? "" : "\n");
            writeHeader(layout);
        }
        previous = layout;
        for (Line line : lines) {
            if (line.startsGroup && spaceGroups && !underHeader) {
                sink.print("\n");
            }
            underHeader = false;
            writeLine(line, spaceGroups && !line.startsGroup, layout);
        }
    }

    private void escapeAndMeasure(String[] cells) {
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Controls.escape(cells[i]);
            int width = displayWidth.of(cells[i]);
            widestCell[i] = Math.max(widestCell[i], width);
            if (width > widestNumber[i] && (numbers[i] || NumberShape.matches(cells[i]))) {
                widestNumber[i] = width;
            }
        }
    }

    private void writeHeader(TableLayout layout) throws IOException {
        StringBuilder header = new StringBuilder();
        StringBuilder rule = new StringBuilder();
        String gap = " ".repeat(layout.gap);
        for (int i = 0; i < names.length; i++) {
            header.append(fit(names[i], i, layout)).append(gap);
            rule.append("─".repeat(layout.widths[i])).append(gap);
        }
        sink.print(ink.strong(header.toString().stripTrailing()) + "\n");
        sink.print(ink.faint(rule.toString().stripTrailing()) + "\n");
    }

    private void writeLine(Line line, boolean repeatsGroup, TableLayout layout) throws IOException {
        StringBuilder text = new StringBuilder();
        String gap = " ".repeat(layout.gap);
        for (int i = 0; i < names.length; i++) {
            String cell = fit(line.shown[i], i, layout);
            Role role = columns.get(i).role();
            boolean faint = role == Role.RANK || (role == Role.PER && repeatsGroup);
            text.append(faint ? ink.faint(cell) : cell).append(gap);
        }
        if (layout.bar > 0) {
            text.append(TextBar.draw(line.score, scale, layout.bar, ink));
        }
        sink.print(text.toString().stripTrailing() + "\n");
    }

    private String fit(String cell, int column, TableLayout layout) {
        String text = cell;
        int room = layout.widths[column];
        int width = displayWidth.of(text);
        if (width > room && terminalWidth > 0) {
            text = displayWidth.prefix(text, room - 1);
            width = displayWidth.of(text) + 1;
            text += "…";
        }
        String padding = " ".repeat(Math.max(0, room - width));
        return numbers[column] ? padding + text : text + padding;
    }
}
