package dev.podium.internal.local;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.join.Lookup;
import dev.podium.internal.read.Range;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.task.Workers;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Reads a lookup into memory, on several threads. */
public final class LookupLoader {
    private final Flow flow;
    private final Settings settings;
    private final long limit;
    private final Halt halt = new Halt();
    private final Tally tally = new Tally();
    private final List<ByteBuf> pages = new ArrayList<>();
    private long rows;
    private long bytes;

    public LookupLoader(Flow flow, Settings settings, long limit) {
        this.flow = flow;
        this.settings = settings;
        this.limit = Math.min(limit, (long) Lookup.INDEX_BYTES << 29);
    }

    /** Returns the memory that the lookup takes. */
    public synchronized long bytes() {
        return bytes;
    }

    public synchronized boolean overflowed() {
        return bytes > limit;
    }

    /** Loads a feed's ranges into its join, unless that {@link #overflowed}. */
    public Tally load(Feed feed, Inputs inputs, List<Range> ranges) {
        Budget budget = new Budget(settings, 0);
        Workers workers = new Workers(budget.threads, halt);
        Scan scan = new Scan(flow, inputs, ranges, settings);
        int threads = scan.useful(budget.threads);
        workers.run(threads, new IntConsumer() {
            @Override
            public void accept(int worker) {
                Task task = flow.task(budget.taskMemory, new Tally(), halt);
                scan.work(feed, task, new PageFiller());
                merge(task.tally);
            }
        });
        if (!overflowed()) {
            Lookup lookup = new Lookup(pages, rows, flow.hash());
            forEachPage(workers, threads, lookup, false);
            if (lookup.hasRepeats()) {
                forEachPage(workers, threads, lookup, true);
            }
            requireNonNull(feed.join()).load(lookup);
        }
        return tally;
    }

    private void forEachPage(Workers workers, int threads, Lookup lookup, boolean check) {
        AtomicInteger next = new AtomicInteger();
        workers.run(threads, new IntConsumer() {
            @Override
            public void accept(int worker) {
                Task task = flow.task(0, new Tally(), halt);
                Lookup.Probe probe = lookup.probe();
                for (int page; (page = next.getAndIncrement()) < lookup.pageCount(); ) {
                    halt.check();
                    if (check) {
                        lookup.checkPage(page, probe, task);
                    } else {
                        lookup.indexPage(page, probe);
                    }
                }
                merge(task.tally);
            }
        });
    }

    private synchronized void merge(Tally part) {
        tally.merge(part);
    }

    private synchronized void add(ByteBuf page, int count) {
        rows += count;
        bytes += page.bytes.length + (long) count * Lookup.INDEX_BYTES;
        if (bytes > limit) {
            pages.clear();
            halt.stopAt(new Position(-1, 0));
        } else {
            pages.add(page);
        }
    }

    private final class PageFiller implements TupleSink {
        private ByteBuf page = new ByteBuf(0);
        private int count;

        @Override
        public void accept(Tuple tuple) {
            if (count == 0 || page.size + tuple.storedSize() > Lookup.PAGE) {
                finish();
                page = new ByteBuf(Math.max(Lookup.PAGE, tuple.storedSize()));
            }
            tuple.writeTo(page);
            count++;
        }

        @Override
        public void finish() {
            if (count > 0) {
                add(page, count);
            }
            count = 0;
        }
    }
}
