package dev.podium.internal.exchange;

import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import dev.podium.internal.tuple.TupleSort;
import org.jspecify.annotations.Nullable;

/** Sorts in one go or, if the tuples are too many for that, in runs. */
public final class SpillingSort implements TupleSort {
    private final PageStore store;
    private final Task task;
    private final SortBuffer buffer = new SortBuffer();
    private @Nullable Sorter runs;

    public SpillingSort(PageStore store, Task task) {
        this.store = store;
        this.task = task;
    }

    @Override
    public void add(Tuple tuple) {
        buffer.add(tuple);
        if (Sorter.isFull(buffer, task)) {
            runs = runs != null ? runs : new Sorter(store);
            runs.addRun(buffer, task);
        }
    }

    @Override
    public void drainTo(TupleSink out) {
        Sorter spilled = runs;
        runs = null;
        if (spilled == null) {
            buffer.drainTo(out);
        } else {
            spilled.addRun(buffer, task);
            spilled.sorted(task, 0).drainTo(out);
        }
    }
}
