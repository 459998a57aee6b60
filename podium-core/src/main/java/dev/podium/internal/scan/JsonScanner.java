package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one JSON object from each line that is not blank.
 *
 * <p>A string's cell is its unescaped text, that of null or an absent value is empty, and any other value's is its
 * JSON text. Where a line has several values for a path, the last one counts.
 */
public final class JsonScanner implements RecordScanner {
    /** The most objects and arrays that may be open at once, the line's own included. */
    public static final int MAX_DEPTH = 1000;

    private static final int MISSES_BEFORE_NEW_SHAPE = 16;

    private final JsonParser parser = new JsonParser();
    private final JsonPaths paths;
    private final JsonShape shape;
    private final @Nullable JsonValue[] parsed;

    /** The good lines in a row that did not have the shape. */
    private int misses;

    /** Makes a scanner for paths such as {@code a}, {@code a.b} and {@code a.0}, where null is an empty cell. */
    public JsonScanner(List<@Nullable String> paths) {
        this.paths = new JsonPaths(paths);
        shape = new JsonShape(paths.size());
        parsed = new JsonValue[paths.size()];
    }

    /** Tells whether a line is one well-formed object. */
    public static boolean recognises(byte[] b, int from, int to) {
        return new JsonParser().line(withLineEnd(b, from, to).bytes, 0, null) >= 0;
    }

    /** Returns the paths in the good lines before {@code end}, in order of first appearance. */
    public static List<String> names(ByteBuf head, int end, boolean nested) {
        byte[] b = withLineEnd(head.bytes, 0, end).bytes;
        JsonParser parser = new JsonParser();
        JsonNames names = new JsonNames(nested);
        for (int at = 0; at < end; at = LineEnds.next(b, at, end) + 1) {
            if (parser.line(b, at, null) >= 0) {
                parser.line(b, at, names.root());
            }
        }
        return names.found();
    }

    private static ByteBuf withLineEnd(byte[] b, int from, int to) {
        ByteBuf copy = new ByteBuf(to - from + 1);
        copy.add(b, from, to);
        copy.add('\n');
        return copy;
    }

    @Override
    public int scan(Batch batch, int from, int to) {
        int at = from;
        while (at < to && batch.size < Batch.CAPACITY) {
            at = scanLine(batch, at, to);
        }
        return at;
    }

    private int scanLine(Batch batch, int start, int to) {
        byte[] b = batch.data.bytes;
        int end = shape.match(b, start);
        if (end < 0) {
            end = parseLine(batch, start, to);
        } else {
            misses = 0;
            addRow(batch, shape.cells, start, end);
        }
        return LineEnds.after(b, end, to);
    }

    private int parseLine(Batch batch, int start, int to) {
        byte[] b = batch.data.bytes;
        int end = parser.line(b, start, paths.root());
        if (end < 0) {
            return passOver(batch, start, ~end, to);
        }
        for (int i = 0; i < parsed.length; i++) {
            parsed[i] = paths.find(i);
        }
        if (++misses == MISSES_BEFORE_NEW_SHAPE) {
            misses = 0;
            shape.learn(b, start, end, parser, parsed);
        }
        addRow(batch, parsed, start, end);
        return end;
    }

    private static void addRow(Batch batch, @Nullable JsonValue[] values, int start, int end) {
        for (int i = 0; i < values.length; i++) {
            setCell(batch, batch.cells(i), values[i]);
        }
        batch.records.set(batch.size++, start, end);
    }

    private static void setCell(Batch batch, Cells cells, @Nullable JsonValue value) {
        ByteBuf data = batch.data;
        if (value == null || data.bytes[value.from] == 'n') {
            cells.set(batch.size, 0, 0);
        } else if (data.bytes[value.from] != '"') {
            cells.set(batch.size, value.from, value.to);
        } else if (!value.escaped) {
            cells.set(batch.size, value.from + 1, value.to - 1);
        } else {
            int start = data.size;
            JsonStrings.unescape(data.bytes, value.from + 1, value.to - 1, data);
            cells.set(batch.size, start, data.size);
        }
    }

    /** Reports a line that is not an object, unless it is blank, and returns its end. */
    private int passOver(Batch batch, int start, int fault, int to) {
        byte[] b = batch.data.bytes;
        int end = LineEnds.next(b, fault, to);
        int text = Blanks.skip(b, start, end);
        if (text == end) {
            return end;
        }
        String problem;
        if (fault == text) {
            problem = "The line is not a JSON object: it does not start with {.";
        } else if (parser.wasTooDeep()) {
            problem = "The line's JSON is nested more than " + MAX_DEPTH + " levels deep.";
        } else if (fault == end) {
            problem = "The line ends before its JSON object does; each object must be whole on one line.";
        } else {
            problem = "The line is not one well-formed JSON object: it goes wrong at byte " + (fault - start + 1) + ".";
        }
        batch.rejectRecord(start, Faults.Severity.ROW, problem);
        return end;
    }
}
