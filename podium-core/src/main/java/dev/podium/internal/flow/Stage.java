package dev.podium.internal.flow;

import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import dev.podium.internal.tuple.TupleSort;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One shuffle, with the work before and after it. On Hadoop it is one MapReduce job. */
public interface Stage extends Serializable {
    String name();

    String description();

    /**
     * Returns the layout by which the engine is to merge the tuples of each key into one. If there is none, it is to
     * bring the tuples of each group together, sorted by key.
     */
    default @Nullable StateLayout combines() {
        return null;
    }

    /** Returns what the previous stage's tuples go through before the shuffle. */
    default TupleSink map(Task task, TupleSink out) {
        return out;
    }

    /** Returns what shuffled tuples go through. The sort is for what does not fit in memory. */
    TupleSink reduce(Task task, TupleSort sort, TupleSink out);
}
