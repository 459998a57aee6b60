package dev.podium;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** One row of a ranking. It is immutable, and stays valid after the ranking is closed. */
public final class Row {
    private final List<Column> columns;
    private final String[] cells;

    Row(List<Column> columns, Pieces row) {
        this.columns = columns;
        cells = new String[row.count()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = row.text(i);
        }
    }

    /** Returns the rank within the row's group. Equal scores share one: 1, 2, 2, 4. */
    public long rank() {
        int index = 0;
        while (columns.get(index).role() != Column.Role.RANK) {
            index++;
        }
        return Long.parseLong(cells[index]);
    }

    /** Returns what the row is ranked by. A quotient has 16 significant digits. */
    public BigDecimal score() {
        return new BigDecimal(cells[columns.size()]);
    }

    /** Returns the cell of the named column, as the tsv format gives it. */
    public String text(String column) {
        return cells[indexOf(column)];
    }

    /** Returns the value of a {@linkplain Column#numeric numeric} or score column, unless the group has none. */
    public Optional<BigDecimal> number(String column) {
        int index = indexOf(column);
        if (columns.get(index).role() == Column.Role.SCORE) {
            return Optional.of(score());
        }
        if (!columns.get(index).numeric()) {
            throw new BadQueryException("The column " + column + " holds text. Read it with text().");
        }
        return cells[index].isEmpty() ? Optional.empty() : Optional.of(new BigDecimal(cells[index]));
    }

    /** Returns all cells, in the order of {@link Ranking#columns}. */
    public List<String> cells() {
        return List.of(cells).subList(0, columns.size());
    }

    @Override
    public String toString() {
        return cells().toString();
    }

    private int indexOf(String column) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).name().equals(column)) {
                return i;
            }
        }
        List<String> names = columns.stream().map(Column::name).toList();
        throw new BadQueryException("The ranking has no column " + column + ". It has: " + String.join(", ", names));
    }
}
