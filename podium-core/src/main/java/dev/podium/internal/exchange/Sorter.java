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

/** Sorts the tuples of any number of threads: each in runs of its own, which are then merged. */
public final class Sorter implements Exchange {
    private static final int FIRST_RUN = 2 << 20;
    private static final int MAX_RUN = 24 << 20;
    private static final int MIN_FAN_IN = 4;
    private static final int MAX_FAN_IN = 1024;
    private static final int LONGEST_STRETCH = 1 << 20;

    private final PageStore store;
    private final List<ReadAhead> merging = new ArrayList<>();
    private final ArrayDeque<PageQueue> runs = new ArrayDeque<>();

    public Sorter(PageStore store) {
        this.store = store;
    }

    @Override
    public PageStore store() {
        return store;
    }

    /** Returns whether a buffer holds as much as one run should. */
    static boolean isFull(SortBuffer buffer, Task task) {
        // Runs grow with what was sorted before, so that a buffer is small beside it and yet the runs are few.
        return buffer.bytes() > Math.min(Math.min(MAX_RUN, task.share), FIRST_RUN + buffer.drainedBytes() / 24);
    }

    @Override
    public TupleSink writer(Task task) {
        SortBuffer buffer = new SortBuffer();
        return new TupleSink() {
            @Override
            public void accept(Tuple tuple) {
                buffer.add(tuple);
                if (isFull(buffer, task)) {
                    addRun(buffer, task);
                }
            }

            @Override
            public void finish() {
                addRun(buffer, task);
            }
        };
    }

    /** Empties a buffer into a run. */
    void addRun(SortBuffer buffer, Task task) {
        PageQueue run = new PageQueue(store, task.halt);
        TupleSink pages = writerOf(run, task);
        buffer.drainTo(pages);
        pages.finish();
        synchronized (this) {
            runs.add(run);
        }
    }

    private TupleSink writerOf(PageQueue run, Task task) {
        return new Partitioner(1, task.hash, store.pool, new Partitioner.Target() {
            @Override
            public void accept(int partition, ByteBuf page) {
                run.add(store.put(page));
            }
        });
    }

    /** Returns the bytes of all runs. */
    public long bytes() {
        long bytes = 0;
        for (PageQueue run : runs) {
            bytes += run.bytes();
        }
        return bytes;
    }

    /** Returns all tuples in order. Up to this many other threads help, each merging a part of the runs. */
    public TupleCursor sorted(Task task, int helpers) {
        List<PageQueue> all = fewRuns(task);
        int stretch = (int) Math.max(store.pool.pageBytes, Math.min(LONGEST_STRETCH, task.share / 4));
        int parts = Math.min(helpers, all.size());
        for (PageQueue run : all) {
            // Each helper would hold very long tuples twice more.
            parts = run.openBytes() > stretch ? 0 : parts;
        }
        for (int part = 0; part < parts; part++) {
            List<PageQueue> some = all.subList(part * all.size() / parts, (part + 1) * all.size() / parts);
            merging.add(new ReadAhead(MergeCursor.of(some), stretch));
        }
        return MergeCursor.of(parts == 0 ? all : merging);
    }

    /** Runs that are too many to have open at once are merged into fewer. */
    private List<PageQueue> fewRuns(Task task) {
        for (int fanIn; (fanIn = fanIn(task)) < runs.size(); ) {
            List<PageQueue> some = new ArrayList<>();
            while (some.size() < fanIn && runs.size() >= fanIn) {
                some.add(runs.remove());
            }
            PageQueue merged = new PageQueue(store, task.halt);
            TupleSink pages = writerOf(merged, task);
            MergeCursor.of(some).drainTo(pages);
            pages.finish();
            runs.add(merged);
        }
        return new ArrayList<>(runs);
    }

    /** Returns how many of the first runs can be open at once. */
    private int fanIn(Task task) {
        int count = 0;
        long open = 0;
        for (PageQueue run : runs) {
            open += run.openBytes();
            if (count == MAX_FAN_IN || (count >= MIN_FAN_IN && open > 2 * task.share)) {
                break;
            }
            count++;
        }
        return count;
    }

    @Override
    public void close() {
        for (ReadAhead part : merging) {
            part.close();
        }
        store.close();
    }
}
