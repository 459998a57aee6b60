package dev.podium.internal.aggregate;

import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last tables of a stage's tasks, kept whole if they are small. Merging them directly takes far less than dealing their
 * groups into partitions, in code that has not run before. One thread does it, so their total size is bounded.
 */
public final class SmallTables {
    private static final int ALL_KEYS = 1 << 20;

    private final int tasks;
    private final List<GroupTable> tables = new ArrayList<>();

    public SmallTables(int tasks) {
        this.tasks = tasks;
    }

    /** Takes over a table if it is small, both in keys and beside a task's share of memory. */
    synchronized boolean offer(GroupTable table, long share) {
        boolean small = table.size() <= ALL_KEYS / tasks && !table.exceeds(share / tasks);
        if (small) {
            tables.add(table);
        }
        return small;
    }

    /** Gives each key once to a sink, without finishing it, and forgets the tables. */
    public void drainTo(TupleSink out) {
        GroupTable merged = take();
        if (merged == null) {
            return;
        }
        GroupTable last = take();
        for (GroupTable other = take(); other != null; other = take()) {
            other.drainTo(merged);
        }
        if (last != null) {
            // The keys that only the last table has need not be copied first.
            last.drainInto(out, merged);
        }
        merged.drainInto(out, null);
    }

    private synchronized @Nullable GroupTable take() {
        return tables.isEmpty() ? null : tables.remove(tables.size() - 1);
    }
}
