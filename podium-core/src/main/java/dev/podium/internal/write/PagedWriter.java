package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The base of the formats for people, whose layout depends on rows yet to come. They see a bounded page of rows at a
 * time, so memory does not grow with the ranking. Most rankings are one page.
 */
abstract class PagedWriter implements RowWriter {
    static final int PAGE_BYTES = 1 << 20;

    final List<Column> columns;
    final Sink sink;

    /** Whether each column has held nothing but numbers so far. Those stand at the right. */
    final boolean[] numbers;

    private final GroupTracker groups;
    private final List<Line> page = new ArrayList<>();
    private final int pageRows;
    private long pageBytes;

    PagedWriter(List<Column> columns, OutputStream out, int pageRows) {
        this.columns = columns;
        this.pageRows = pageRows;
        sink = new Sink(out);
        groups = new GroupTracker(columns);
        numbers = new boolean[columns.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = columns.get(i).role() != Role.PER;
        }
    }

    /** Writes some rows. There is at least one page, and only that of an empty ranking is empty. */
    abstract void writePage(List<Line> lines, boolean last) throws IOException;

    /** Writes whatever follows the last page. */
    void writeEnd(List<String> notes) throws IOException {}

    @Override
    public final void write(Pieces row) throws IOException {
        if (page.size() == pageRows || pageBytes >= PAGE_BYTES) {
            turnPage(false);
        }
        page.add(new Line(row, columns.size(), groups.advance(row)));
        pageBytes += row.data.size;
    }

    @Override
    public final void finish(List<String> notes) throws IOException {
        turnPage(true);
        writeEnd(notes);
        sink.flush();
    }

    private void turnPage(boolean last) throws IOException {
        for (int i = 0; i < numbers.length; i++) {
            if (columns.get(i).numeric()) {
                Figures.tidy(page, i);
            } else if (numbers[i] && columns.get(i).role() != Role.SCORE) {
                numbers[i] = looksNumeric(i);
            }
        }
        writePage(page, last);
        page.clear();
        pageBytes = 0;
    }

    private boolean looksNumeric(int column) {
        boolean any = false;
        for (Line line : page) {
            if (!line.exact[column].isEmpty()) {
                if (!NumberShape.matches(line.exact[column])) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }
}
