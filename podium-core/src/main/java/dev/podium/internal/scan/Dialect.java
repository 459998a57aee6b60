package dev.podium.internal.scan;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the records of one file are written.
 *
 * @param delimiter for csv; empty if the file has one column
 * @param fewest the cells that a csv row must have
 * @param most the cells of a csv or fields row that may hold text; in csv, empty ones may follow
 * @param usual the cells that most csv rows have
 */
public record Dialect(Kind kind, String delimiter, int fewest, int most, int usual) implements Serializable {
    /** The kinds of record. */
    public enum Kind {
        CSV,
        FIELDS,
        LOG,
        JSONL,
        LINES,
        /** The pieces of a text between white space. */
        PIECES,
        /** The same, but read by lines, so that a line with bad bytes can be left out whole. */
        PIECES_BY_LINE,
        /** A table with no text, which is not read. */
        NOTHING
    }

    public static Dialect of(Kind kind) {
        return new Dialect(kind, "", 0, Integer.MAX_VALUE, 0);
    }

    /** Returns a scanner that puts column {@code columns[i]} in {@code cells[i]}. JSON columns are named by path. */
    public RecordScanner scanner(int[] columns, List<String> names) {
        return switch (kind) {
            case CSV -> new CsvScanner(this, columns);
            case FIELDS -> new FieldsScanner(columns, most);
            case LOG -> new LogScanner(columns);
            case LINES, NOTHING -> new LineScanner();
            case PIECES, PIECES_BY_LINE -> new PieceScanner(kind == Kind.PIECES_BY_LINE);
            case JSONL -> {
                List<@Nullable String> paths = new ArrayList<>();
                for (int column : columns) {
                    paths.add(column < 0 ? null : names.get(column));
                }
                yield new JsonScanner(paths);
            }
        };
    }

    /** Does what {@link #equals} does, whose first call would slow the start. */
    public boolean isSame(Dialect other) {
        return kind == other.kind
                && delimiter.equals(other.delimiter)
                && fewest == other.fewest
                && most == other.most
                && usual == other.usual;
    }
}
