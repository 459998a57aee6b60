package dev.podium.internal.layout;

import java.util.ArrayList;
import java.util.List;

/** The columns that a query asks of the files of one feed. */
public final class Asked {
    public final List<String> names = new ArrayList<>();
    public final List<ColumnRef> numeric = new ArrayList<>();
    public int widestPosition;

    /** Whether all columns will be printed. */
    public boolean everything;

    public void add(ColumnRef column) {
        if (column.position() == 0 && !names.contains(column.name())) {
            names.add(column.name());
        }
        widestPosition = Math.max(widestPosition, column.position());
    }

    public boolean isEmpty() {
        return names.isEmpty() && widestPosition == 0;
    }
}
