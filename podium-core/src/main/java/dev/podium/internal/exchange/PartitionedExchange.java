package dev.podium.internal.exchange;

import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.function.IntConsumer;

/** Collects tuples by the hash of their group, in partitions that are each small enough to work on in the cache. */
public abstract class PartitionedExchange implements Exchange {
    final PageStore store;
    final PageQueue[] queues;

    PartitionedExchange(int partitions, PageStore store, Halt halt) {
        this.store = store;
        queues = new PageQueue[partitions];
        for (int i = 0; i < partitions; i++) {
            queues[i] = new PageQueue(store, halt);
        }
    }

    @Override
    public PageStore store() {
        return store;
    }

    public int partitions() {
        return queues.length;
    }

    /** Returns the bytes of tuples in a partition. */
    public long bytes(int partition) {
        return queues[partition].bytes();
    }

    /** Returns one thread's way to send a partition, by its number, to a sink. Each can be read once. */
    public abstract IntConsumer reader(Task task, TupleSink out);

    @Override
    public void close() {
        store.close();
    }
}
