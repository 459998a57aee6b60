package dev.podium.internal.exchange;

import dev.podium.internal.aggregate.SmallTables;
import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Merges the partial states of each partition when it is read.
 *
 * <p>So that memory follows the keys and not the rows, a partition that passes a threshold is merged early. The first to
 * do so serves as a sample: if it hardly shrinks, the threshold rises, and the others are spared the work.
 */
public final class CombiningExchange extends PartitionedExchange {
    private static final long FIRST_THRESHOLD = 64 << 20;

    final SmallTables smallTables;
    private final StateLayout layout;
    private final AtomicLong threshold;
    private boolean hasPages;

    public CombiningExchange(StateLayout layout, int partitions, int tasks, PageStore store, Halt halt) {
        super(partitions, store, halt);
        smallTables = new SmallTables(tasks);
        this.layout = layout;
        threshold = new AtomicLong(FIRST_THRESHOLD / partitions);
    }

    @Override
    public TupleSink writer(Task task) {
        return new GroupWriter(this, partitioner(task));
    }

    synchronized boolean hasPages() {
        return hasPages;
    }

    private GroupPartitioner partitioner(Task task) {
        return new GroupPartitioner(queues.length, task.hash.next(), store.pool, new Partitioner.Target() {
            private @Nullable Combiner combiner;

            @Override
            public void accept(int partition, ByteBuf page) {
                PageQueue large = add(partition, store.put(page), task);
                if (large != null) {
                    combiner = combiner == null ? new Combiner(layout, task, store) : combiner;
                    shrink(partition, large, combiner, task);
                }
            }
        });
    }

    /** Adds a page, and takes the partition's pages away if they are worth merging now. */
    private synchronized @Nullable PageQueue add(int partition, PageStore.Page page, Task task) {
        PageQueue queue = queues[partition];
        queue.add(page);
        hasPages = true;
        if (queue.bytes() <= threshold.get() || 8 * queue.bytes() > task.share) {
            return null;
        }
        queues[partition] = new PageQueue(store, task.halt);
        return queue;
    }

    private void shrink(int partition, PageQueue large, Combiner combiner, Task task) {
        List<PageStore.Page> merged = new ArrayList<>();
        TupleSink pages = new GroupPartitioner(1, task.hash, store.pool, (only, page) -> merged.add(store.put(page)));
        combiner.acceptAll(large);
        combiner.drainTo(pages);
        pages.finish();
        long bytes = 0;
        synchronized (this) {
            for (PageStore.Page page : merged) {
                queues[partition].add(page);
                bytes += page.size();
            }
        }
        threshold.accumulateAndGet(3 * bytes, Math::max);
    }

    @Override
    public IntConsumer reader(Task task, TupleSink out) {
        Combiner combiner = hasPages() ? new Combiner(layout, task, store) : null;
        return new IntConsumer() {
            @Override
            public void accept(int partition) {
                if (combiner != null) {
                    combiner.acceptAll(queues[partition]);
                    combiner.drainTo(out);
                } else if (partition == 0) {
                    smallTables.drainTo(out);
                }
            }
        };
    }
}
