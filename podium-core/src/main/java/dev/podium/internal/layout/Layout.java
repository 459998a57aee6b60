package dev.podium.internal.layout;

import dev.podium.error.BadQueryException;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.scan.Dialect;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What was understood of one file.
 *
 * @param names its columns: as the header spells them, or c1, c2 and so on
 * @param width how many of the names are printed for a whole row
 * @param named whether the names are the file's own
 * @param start the offset of the first row
 * @param styles the number style of each column that is read as numbers
 */
public record Layout(
        String file,
        Dialect dialect,
        List<String> names,
        int width,
        boolean named,
        long start,
        Map<Integer, NumberStyle> styles) {
    /** Returns the layout of a file that is not parsed into columns. */
    public static Layout plain(String file, Dialect.Kind kind) {
        return new Layout(file, Dialect.of(kind), List.of("c1"), 1, false, 0, Map.of());
    }

    /** Returns where a column is, from 0, or -1. */
    public int indexOf(ColumnRef column) {
        if (column.name().isEmpty() || !named) {
            boolean open = dialect.kind() == Dialect.Kind.FIELDS && column.position() > 0;
            return column.position() > 0 && (open || column.position() <= width) ? column.position() - 1 : -1;
        }
        List<Integer> matches = Names.matches(names, column.name());
        if (matches.size() > 1) {
            StringJoiner positions = new StringJoiner(" and ");
            for (int index : matches) {
                positions.add(Integer.toString(index + 1));
            }
            throw new BadQueryException(file + " has \"" + column.name() + "\" as columns " + positions
                    + ". Give the one you mean by number.");
        }
        return matches.isEmpty() ? -1 : matches.get(0);
    }

    public NumberStyle style(ColumnRef column, NumberStyle fallback) {
        return styles.getOrDefault(indexOf(column), fallback);
    }
}
