package dev.podium.internal.exchange;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.MergeCursor;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Each writer sorts its tuples in runs that fit the cache. A reader merges the runs of its partition. */
public final class SortingExchange implements Exchange {
    private static final int MAX_RUN = 12 << 20;
    private static final int MAX_FAN_IN = 1024;

    private final PageStore store;
    private final List<ArrayDeque<PageQueue>> runs = new ArrayList<>();

    public SortingExchange(int partitions, PageStore.Pool pool) {
        store = new PageStore(pool);
        for (int i = 0; i < partitions; i++) {
            runs.add(new ArrayDeque<>());
        }
    }

    @Override
    public int partitions() {
        return runs.size();
    }

    @Override
    public long bytes(int partition) {
        long bytes = 0;
        for (PageQueue run : runs.get(partition)) {
            bytes += run.bytes();
        }
        return bytes;
    }

    @Override
    public TupleSink writer(Task task) {
        SortBuffer buffer = new SortBuffer();
        long limit = Math.min(MAX_RUN, task.share);
        return new TupleSink() {
            @Override
            public void accept(Tuple tuple) {
                buffer.add(tuple);
                if (buffer.bytes() > limit) {
                    finish();
                }
            }

            @Override
            public void finish() {
                storeRun(buffer, task);
            }
        };
    }

    private void storeRun(SortBuffer buffer, Task task) {
        PageQueue[] parts = new PageQueue[runs.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new PageQueue(store, task.halt);
        }
        TupleSink pages = dealer(parts, task);
        buffer.drainTo(pages);
        pages.finish();
        synchronized (this) {
            for (int i = 0; i < parts.length; i++) {
                if (parts[i].bytes() > 0) {
                    runs.get(i).add(parts[i]);
                }
            }
        }
    }

    private TupleSink dealer(PageQueue[] parts, Task task) {
        return new Partitioner(parts.length, task.hash.next(), store.pool, new Partitioner.Target() {
            @Override
            public void accept(int partition, ByteBuf page) {
                parts[partition].add(store.put(page));
            }
        });
    }

    /** Returns a partition in order. Runs that are too many to have open at once are first merged into fewer. */
    public TupleCursor sorted(int partition, Task task) {
        ArrayDeque<PageQueue> waiting = runs.get(partition);
        int fanIn = (int) Math.max(4, Math.min(MAX_FAN_IN, 2 * task.share / store.pool.pageBytes));
        while (waiting.size() > fanIn) {
            List<PageQueue> some = new ArrayList<>();
            while (some.size() < fanIn && waiting.size() >= fanIn) {
                some.add(waiting.remove());
            }
            PageQueue[] merged = {new PageQueue(store, task.halt)};
            TupleSink pages = dealer(merged, task);
            MergeCursor.of(some).drainTo(pages);
            pages.finish();
            waiting.add(merged[0]);
        }
        return MergeCursor.of(new ArrayList<>(waiting));
    }

    @Override
    public IntConsumer reader(Task task, TupleSink out) {
        return partition -> sorted(partition, task).drainTo(out);
    }

    @Override
    public void close() {
        store.close();
    }
}
