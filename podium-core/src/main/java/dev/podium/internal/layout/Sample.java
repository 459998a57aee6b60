package dev.podium.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.LineEnds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/** The first rows of a file, as they are under one delimiter. Rows with no text are left out. */
final class Sample {
    /**
     * One row.
     *
     * @param filled the cells up to the last with text
     * @param next where the row behind it starts
     */
    record Row(List<String> cells, int count, int filled, int start, int next) {}

    final Dialect.Kind kind;
    final String delimiter;
    final List<Row> rows = new ArrayList<>();

    /** Rows whose quotes make no sense under this delimiter. */
    private int malformed;

    private int strayQuotes;
    private int usual;
    private int agreeing;
    private int widest;

    private Sample(Dialect.Kind kind, String delimiter) {
        this.kind = kind;
        this.delimiter = delimiter;
    }

    static Sample delimited(byte[] bytes, int from, int to, String delimiter, int maxRows) {
        Sample sample = new Sample(Dialect.Kind.CSV, delimiter);
        CsvSplitter splitter = new CsvSplitter(delimiter);
        for (int at = from, next; at < to && sample.rows.size() < maxRows; at = next) {
            next = splitter.split(bytes, at, to);
            if (next < 0) {
                break;
            }
            List<String> cells = new ArrayList<>();
            for (int cell = 0; cell < Math.min(splitter.count, CsvSplitter.MAX_COLUMNS); cell++) {
                cells.add(splitter.text(bytes, cell).strip());
            }
            if (splitter.filled > 0) {
                sample.rows.add(new Row(cells, splitter.count, splitter.filled, at, next));
                sample.malformed += splitter.malformed ? 1 : 0;
                sample.strayQuotes += splitter.strayQuote ? 1 : 0;
            }
        }
        return sample.measured();
    }

    static Sample fields(byte[] bytes, int from, int to, int maxRows) {
        Sample sample = new Sample(Dialect.Kind.FIELDS, "");
        for (int at = from, next; at < to && sample.rows.size() < maxRows; at = next) {
            int end = LineEnds.next(bytes, at, to);
            next = LineEnds.after(bytes, end, to);
            List<String> cells = new ArrayList<>();
            StringTokenizer line = new StringTokenizer(new String(bytes, at, end - at, UTF_8), " \t");
            while (line.hasMoreTokens() && cells.size() <= CsvSplitter.MAX_COLUMNS) {
                cells.add(line.nextToken());
            }
            if (!cells.isEmpty()) {
                sample.rows.add(new Row(cells, cells.size(), cells.size(), at, next));
            }
        }
        return sample.measured();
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

    /** Returns the commonest number of cells from a row on, among rows with at least {@code least}; or 1. */
    int usualCount(int firstRow, int least) {
        Map<Integer, Integer> seen = new HashMap<>();
        int best = 1;
        int most = 0;
        for (Row row : rows.subList(firstRow, rows.size())) {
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

    boolean isBetterThan(Sample other) {
        return agreeing != other.agreeing ? agreeing > other.agreeing : strayQuotes < other.strayQuotes;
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
        boolean unbroken = true;
        for (Row row : rows.subList(first, rows.size())) {
            unbroken &= row.count > 1;
        }
        return agreeing == 1 ? first == 0 && rows.size() <= 2 : unbroken || 2 * agreeing >= rows.size();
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
