package dev.podium.internal.scan;

import dev.podium.internal.bytes.Swar;
import org.jspecify.annotations.Nullable;

/**
 * The text around the scalar values of a good line, such as <code>{"id":_,"at":[_,_]}</code>.
 *
 * <p>A line with the same text around any scalars is well-formed too, and has its cells in the same places. Most lines
 * of a file are such, and need only a few comparisons of words in place of a parse.
 */
final class JsonShape {
    static final int MAX_SCALARS = 256;
    private static final int MAX_WORDS = 4 * MAX_SCALARS;

    /** Each column's value in the line that last matched, or null if the shape has none. */
    final @Nullable JsonValue[] cells;

    private final JsonScalars scalars = new JsonScalars();

    /** The text in pieces of up to eight bytes. A whole gap between scalars ends in a shorter one, if need be empty. */
    private final long[] words = new long[MAX_WORDS];

    private final int[] lengths = new int[MAX_WORDS];

    /** Where to note the scalar after each piece, if it is wanted. */
    private final @Nullable JsonValue[] wanted = new JsonValue[MAX_WORDS];

    /** The number of pieces, which is 0 while there is no shape. */
    private int size;

    JsonShape(int columns) {
        cells = new JsonValue[columns];
    }

    /** Returns the line end of a line that has this shape, or -1. */
    int match(byte[] b, int from) {
        int at = from;
        for (int i = 0; i < size && at >= 0; i++) {
            int length = lengths[i];
            if (Swar.prefix(Swar.word(b, at), length) != words[i]) {
                return -1;
            }
            at += length;
            if (i == size - 1) {
                return b[at] == '\n' || b[at] == '\r' ? at : -1;
            }
            if (length < 8) {
                at = scalar(b, at, wanted[i]);
            }
        }
        return -1;
    }

    private int scalar(byte[] b, int from, @Nullable JsonValue value) {
        int end = scalars.end(b, from);
        if (value != null) {
            value.from = from;
            value.to = end;
            value.escaped = scalars.escaped;
        }
        return end;
    }

    /** Takes the shape of the line just parsed, or none if it is too large or a wanted value is not a scalar. */
    void learn(byte[] b, int from, int to, JsonParser parser, @Nullable JsonValue[] parsed) {
        size = 0;
        boolean usable = parser.scalarCount <= MAX_SCALARS;
        for (int column = 0; column < cells.length; column++) {
            JsonValue value = parsed[column];
            usable &= value == null || (b[value.from] != '{' && b[value.from] != '[');
            cells[column] = null;
        }
        int gap = from;
        for (int i = 0; usable && i < parser.scalarCount; i++) {
            int scalar = parser.scalarBounds[2 * i];
            usable = addGap(b, gap, scalar);
            if (usable) {
                wanted[size - 1] = cellAt(scalar, parsed);
            }
            gap = parser.scalarBounds[2 * i + 1];
        }
        if (!usable || !addGap(b, gap, to)) {
            size = 0;
        }
    }

    private boolean addGap(byte[] b, int from, int to) {
        if (size + (to - from) / 8 >= MAX_WORDS) {
            return false;
        }
        for (int at = from; at <= to; at += 8) {
            lengths[size] = Math.min(8, to - at);
            words[size] = Swar.prefix(Swar.word(b, at), lengths[size]);
            size++;
        }
        return true;
    }

    private @Nullable JsonValue cellAt(int scalar, @Nullable JsonValue[] parsed) {
        JsonValue cell = null;
        for (int column = 0; column < cells.length; column++) {
            JsonValue value = parsed[column];
            if (value != null && value.from == scalar) {
                cell = cell != null ? cell : new JsonValue();
                cells[column] = cell;
            }
        }
        return cell;
    }
}
