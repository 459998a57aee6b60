package dev.podium.internal.local;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.exchange.CombiningExchange;
import dev.podium.internal.exchange.Exchange;
import dev.podium.internal.exchange.GroupWriter;
import dev.podium.internal.exchange.PageStore;
import dev.podium.internal.exchange.PartitionedExchange;
import dev.podium.internal.exchange.Sorter;
import dev.podium.internal.exchange.SortingExchange;
import dev.podium.internal.exchange.SpillingSort;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.flow.Stage;
import dev.podium.internal.flow.Stages;
import dev.podium.internal.read.Range;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.SharedFloors;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.task.Workers;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One flow on its way through the exchanges. Each stage's reduce step runs straight into the next one's map step, and
 * the last exchange is merged only as its rows are asked for.
 */
final class LocalRun implements Outcome, TupleSink {
    private static final int PARTITIONS = 256;
    private static final long BYTES_PER_PARTITION = 1 << 20;

    /** Less work ends before its code is optimised, and until then threads fight over the compiler's counters. */
    private static final long BYTES_PER_REDUCER = 4 << 20;

    private final Flow flow;
    private final Inputs inputs;
    private final List<Range> ranges;
    private final Settings settings;
    private final Budget budget;
    private final int partitions;
    private final PageStore.Pool pool;
    private final Halt halt = new Halt();
    private final Workers workers;
    private final List<Exchange> exchanges = new ArrayList<>();
    private Tally tally = new Tally();

    private @Nullable TupleCursor sorted;
    private @Nullable TupleSink cut;
    private @Nullable Tuple kept;

    LocalRun(Flow flow, Inputs inputs, List<Range> ranges, Settings settings) {
        this.flow = flow;
        this.inputs = inputs;
        this.ranges = ranges;
        this.settings = settings;
        long lookups = 0;
        for (Feed feed : flow.feeds()) {
            lookups += feed.stage() == Feed.IN_MEMORY
                    ? requireNonNull(feed.join()).lookup().bytes()
                    : 0;
        }
        budget = new Budget(settings, lookups);
        workers = new Workers(budget.threads, halt);
        long bytes = 0;
        for (Range range : ranges) {
            // A stream is taken to be large, and a compressed file to be eight times its size.
            long stored = inputs.storedBytes(range);
            bytes += stored < 0 ? 1L << 40 : range.to() < 0 ? 8 * stored : stored;
        }
        partitions = (int) Math.min(
                Math.max(PARTITIONS, 4 * budget.threads),
                Math.max(ranges.size() > 1 ? 2 : 1, bytes / BYTES_PER_PARTITION));
        pool = new PageStore.Pool(budget.pageMemory, budget.pageBytes(partitions), settings.tempDir());
    }

    void shuffleAll() {
        List<Stage> stages = flow.stages();
        for (Stage stage : stages) {
            exchanges.add(exchangeFor(stage));
        }
        for (int number = 0; number < stages.size(); number++) {
            long started = System.nanoTime();
            scanFeeds(number);
            if (number > 0) {
                reduce(number - 1);
            }
            settings.say(
                    "input of " + stages.get(number).name() + ": " + (System.nanoTime() - started) / 1_000_000 + " ms");
            // Behind a join there may be an earlier bad row still to find.
            Fault stop = tally.stop();
            if (stop != null
                    && (!(stages.get(number) instanceof Stages.Join)
                            || stop.severity() == Faults.Severity.MISALIGNED)) {
                return;
            }
        }
        Task task = flow.task(budget.taskMemory, tally, halt);
        task.tally.merge(tally);
        tally = task.tally;
        Sorter last = (Sorter) exchanges.get(stages.size() - 1);
        sorted = last.sorted(task, threadsFor(last.bytes()) - 1);
        cut = stages.get(stages.size() - 1).reduce(task, new SpillingSort(last.store(), task), this);
    }

    private Exchange exchangeFor(Stage stage) {
        PageStore store = new PageStore(pool);
        StateLayout layout = stage.combines();
        if (layout != null) {
            return new CombiningExchange(layout, partitions, budget.threads, store, halt);
        }
        return stage instanceof Stages.Rank ? new Sorter(store) : new SortingExchange(partitions, store, halt);
    }

    private void scanFeeds(int stage) {
        for (int number = 0; number < flow.feeds().size(); number++) {
            Feed feed = flow.feeds().get(number);
            if (feed.stage() != stage) {
                continue;
            }
            List<Range> own = new ArrayList<>();
            for (Range range : ranges) {
                if (flow.tables().get(range.file()).feed() == number) {
                    own.add(range);
                }
            }
            Scan scan = new Scan(flow, inputs, own, settings);
            runTasks(scan.useful(budget.threads), new Consumer<>() {
                @Override
                public void accept(Task task) {
                    scan.work(feed, task, writerOfRows(stage, task));
                }
            });
        }
    }

    /** The stage of a median merges states too, so what hardly shrinks in the stage before can go there at once. */
    private TupleSink writerOfRows(int stage, Task task) {
        TupleSink writer = exchanges.get(stage).writer(task);
        if (writer instanceof GroupWriter groups && flow.stages().get(stage + 1) instanceof Stages.Median) {
            groups.offerShortcut(writerBehind(stage, task));
        }
        return writer;
    }

    private TupleSink writerBehind(int stage, Task task) {
        return flow.stages().get(stage + 1).map(task, exchanges.get(stage + 1).writer(task));
    }

    private void reduce(int stage) {
        PartitionedExchange from = (PartitionedExchange) exchanges.get(stage);
        long[] sizes = new long[from.partitions()];
        long sum = 0;
        for (int partition = 0; partition < sizes.length; partition++) {
            sizes[partition] = from.bytes(partition);
            sum += sizes[partition];
        }
        long total = sum;
        AtomicInteger next = new AtomicInteger();
        AtomicLong done = new AtomicLong();
        runTasks(Math.min(threadsFor(total), sizes.length), new Consumer<>() {
            @Override
            public void accept(Task task) {
                TupleSink mapped = writerBehind(stage, task);
                TupleSink out = flow.stages().get(stage).reduce(task, new SpillingSort(from.store(), task), mapped);
                IntConsumer reader = from.reader(task, out);
                for (int partition; (partition = next.getAndIncrement()) < sizes.length; ) {
                    reader.accept(partition);
                    settings.report(flow.stages().get(stage).name(), done.addAndGet(sizes[partition]), total);
                }
                out.finish();
            }
        });
        from.close();
    }

    private int threadsFor(long shuffledBytes) {
        return (int)
                Math.min(budget.threads, 1 + shuffledBytes / settings.number(Settings.SPLIT_BYTES, BYTES_PER_REDUCER));
    }

    private void runTasks(int count, Consumer<Task> work) {
        Task[] tasks = new Task[count];
        SharedFloors floors = new SharedFloors();
        workers.run(count, new IntConsumer() {
            @Override
            public void accept(int worker) {
                tasks[worker] = flow.task(budget.taskMemory, tally, halt, floors);
                work.accept(tasks[worker]);
            }
        });
        for (Task task : tasks) {
            tally.merge(task.tally);
        }
    }

    @Override
    public @Nullable Tuple next() {
        kept = null;
        for (Tuple tuple; kept == null && sorted != null && (tuple = sorted.next()) != null; ) {
            requireNonNull(cut).accept(tuple);
        }
        return kept;
    }

    /** Takes what the cut lets through. */
    @Override
    public void accept(Tuple tuple) {
        kept = tuple;
    }

    @Override
    public Tally tally() {
        return tally;
    }

    @Override
    public void close() {
        sorted = null;
        for (Exchange exchange : exchanges) {
            exchange.close();
        }
        exchanges.clear();
    }
}
