package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import java.util.Arrays;
import java.util.List;

/** Sees where one {@code --per} group ends and the next begins. A ranking with no such keys is one group. */
final class GroupTracker {
    /** The number of {@code --per} keys, which are the first cells of a row. */
    final int keys;

    private final Pieces current = new Pieces();
    private boolean started;

    GroupTracker(List<Column> columns) {
        keys = Roles.all(columns, Role.PER).length;
    }

    boolean hasStarted() {
        return started;
    }

    /** Takes the next row, and returns whether it is the first of its group. */
    boolean advance(Pieces row) {
        if (started && isInCurrentGroup(row)) {
            return false;
        }
        started = true;
        current.clear();
        for (int i = 0; i < keys; i++) {
            current.add(row.data.bytes, row.from(i), row.to(i));
        }
        return true;
    }

    private boolean isInCurrentGroup(Pieces row) {
        for (int i = 0; i < keys; i++) {
            if (!Arrays.equals(
                    current.data.bytes, current.from(i), current.to(i), row.data.bytes, row.from(i), row.to(i))) {
                return false;
            }
        }
        return true;
    }
}
