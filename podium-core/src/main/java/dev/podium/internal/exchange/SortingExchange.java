package dev.podium.internal.exchange;

import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import dev.podium.internal.tuple.TupleSort;
import java.util.function.IntConsumer;

/** Sorts each partition when it is read. */
public final class SortingExchange extends PartitionedExchange {
    public SortingExchange(int partitions, PageStore store, Halt halt) {
        super(partitions, store, halt);
    }

    @Override
    public TupleSink writer(Task task) {
        return new Partitioner(queues.length, task.hash.next(), store.pool, (partition, page) -> {
            PageStore.Page stored = store.put(page);
            synchronized (this) {
                queues[partition].add(stored);
            }
        });
    }

    @Override
    public IntConsumer reader(Task task, TupleSink out) {
        TupleSort sort = new SpillingSort(store, task);
        return partition -> {
            for (Tuple tuple = queues[partition].next(); tuple != null; tuple = queues[partition].next()) {
                sort.add(tuple);
            }
            sort.drainTo(out);
        };
    }
}
