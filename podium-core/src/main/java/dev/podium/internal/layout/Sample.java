package dev.podium.internal.layout;

import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.LineEnds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The first rows of a file, as they are under one delimiter. Rows with no text are left out. */
final class Sample {
    /** One row. Its cells become strings only when they are looked at. */
    final class Row {
        final int count;

        /** The cells up to the last with text. */
        final int filled;

        final int start;

        /** Where the row behind it starts. */
        final int next;

        private @Nullable List<String> cells;

        private Row(int count, int filled, int start, int next) {
            this.count = count;
            this.filled = filled;
            this.start = start;
            this.next = next;
        }

        List<String> cells() {
            cells = cells != null ? cells : kind == Dialect.Kind.CSV ? cellsAt(start) : fieldsAt(start);
            return cells;
        }
    }

    final Dialect.Kind kind;
    final String delimiter;
    final List<Row> rows = new ArrayList<>();

    /** The start of a row with a quote that is still open at the end of the text, or -1. */
    int unclosedAt = -1;

    final HeadText text;
    private final CsvSplitter splitter;

    /** Rows whose quotes make no sense under this delimiter. */
    private int malformed;

    private int strayQuotes;
    private int usual;
    private int agreeing;
    private int widest;

    private Sample(HeadText text, Dialect.Kind kind, String delimiter) {
        this.text = text;
        this.kind = kind;
        this.delimiter = delimiter;
        splitter = new CsvSplitter(delimiter);
    }

    static Sample delimited(HeadText text, int from, String delimiter, int maxRows) {
        Sample sample = new Sample(text, Dialect.Kind.CSV, delimiter);
        CsvSplitter splitter = sample.splitter;
        for (int at = from, next; at < text.end && sample.rows.size() < maxRows; at = next) {
            next = splitter.split(text.data.bytes, at, text.end);
            if (next < 0) {
                sample.unclosedAt = at;
                break;
            }
            if (splitter.filled > 0) {
                sample.rows.add(sample.new Row(splitter.count, splitter.filled, at, next));
                sample.malformed += splitter.malformed ? 1 : 0;
                sample.strayQuotes += splitter.strayQuote ? 1 : 0;
            }
        }
        return sample.measured();
    }

    static Sample fields(HeadText text, int from, int maxRows) {
        Sample sample = new Sample(text, Dialect.Kind.FIELDS, "");
        for (int at = from; at < text.end && sample.rows.size() < maxRows; at = text.afterLine(at)) {
            int count = sample.fieldsAt(at).size();
            if (count > 0) {
                sample.rows.add(sample.new Row(count, count, at, text.afterLine(at)));
            }
        }
        return sample.measured();
    }

    private List<String> cellsAt(int start) {
        splitter.split(text.data.bytes, start, text.end);
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < Math.min(splitter.count, CsvSplitter.MAX_COLUMNS); cell++) {
            cells.add(splitter.text(text.data.bytes, cell).strip());
        }
        return cells;
    }

    private List<String> fieldsAt(int start) {
        String line = text.data.text(start, LineEnds.next(text.data.bytes, start, text.end));
        List<String> cells = new ArrayList<>();
        StringTokenizer fields = new StringTokenizer(line, " \t");
        while (fields.hasMoreTokens() && cells.size() <= CsvSplitter.MAX_COLUMNS) {
            cells.add(fields.nextToken());
        }
        return cells;
    }

    private Sample measured() {
        usual = usualCount(0, 2);
        for (Row row : rows) {
            if (row.count == usual) {
                agreeing++;
                widest = Math.max(widest, row.filled);
            }
        }
        agreeing -= malformed;
        return this;
    }

    /** Returns the commonest number of cells among the rows that have several; or 1. */
    int usual() {
        return usual;
    }

    @Nullable
    Row rowAt(int start) {
        for (Row row : rows) {
            if (row.start == start) {
                return row;
            }
        }
        return null;
    }

    /** Returns the commonest number of cells from a row on, among rows with at least {@code least}; or 1. */
    int usualCount(int firstRow, int least) {
        Map<Integer, Integer> seen = new HashMap<>();
        int best = 1;
        int most = 0;
        for (int i = firstRow; i < rows.size(); i++) {
            Row row = rows.get(i);
            int times = seen.getOrDefault(row.count, 0) + 1;
            seen.put(row.count, times);
            if (row.count >= least && times > most) {
                best = row.count;
                most = times;
            }
        }
        return best;
    }

    /** Returns how many columns the table has. */
    int width() {
        int width = widest;
        for (int i = 0; kind == Dialect.Kind.FIELDS && i < rows.size(); i++) {
            width = Math.max(width, rows.get(i).count);
        }
        return Math.max(1, width);
    }

    /** Of two samples that fit as many rows, the better has fewer stray quotes or else is alone in having numbers. */
    boolean isBetterThan(Sample other) {
        if (agreeing != other.agreeing) {
            return agreeing > other.agreeing;
        }
        if (strayQuotes != other.strayQuotes) {
            return strayQuotes < other.strayQuotes;
        }
        return !other.delimiter.equals("\t") && lastRowHasNumber() && !other.lastRowHasNumber();
    }

    boolean lastRowHasNumber() {
        for (String cell :
                rows.isEmpty() ? List.<String>of() : rows.get(rows.size() - 1).cells()) {
            if (HeaderRules.isNumber(cell)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the rows make a table of several columns, rather than lines that now and then hold a comma. */
    boolean isTable() {
        if (usual < 2 || agreeing < 1) {
            return false;
        }
        int first = 0;
        while (rows.get(first).count != usual) {
            first++;
        }
        return agreeing == 1 ? first == 0 && rows.size() <= 2 : 2 * agreeing >= rows.size() || isUnbrokenFrom(first);
    }

    /** Returns whether all rows from one on have several cells. */
    boolean isUnbrokenFrom(int first) {
        for (int i = first; i < rows.size(); i++) {
            if (rows.get(i).count < 2) {
                return false;
            }
        }
        return true;
    }

    boolean isRectangle() {
        return agreeing > 1 && agreeing == rows.size();
    }

    /** Returns whether a row is too short or too empty to be the header or a row of the table. */
    boolean isTitle(Row row) {
        return kind == Dialect.Kind.CSV && row.filled < widest && (row.count < widest || 2 * row.filled <= widest);
    }

    /** Returns the first row that is not a title. */
    int firstFullRow() {
        int index = 0;
        while (index < rows.size() - 1 && isTitle(rows.get(index))) {
            index++;
        }
        return index;
    }
}
