package dev.podium;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bind.Checks;
import dev.podium.internal.engine.Cluster;
import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.local.LocalEngine;
import dev.podium.internal.plan.Option;
import dev.podium.internal.run.Execution;
import dev.podium.internal.run.Preparation;
import dev.podium.internal.run.Volumes;
import dev.podium.internal.storage.LocalScratchFolder;
import dev.podium.internal.storage.Volume;
import dev.podium.model.Progress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs queries. It is immutable, so any number of threads can share one. Nothing set here changes a result.
 *
 * <pre>{@code
 * Query films = Query.top().from(Path.of("ratings.csv")).groupBy("movieId").by("avg(rating)")
 *         .join(Path.of("movies.csv")).show("title").minCount(50).limit(30);
 * try (Ranking ranking = Podium.local().run(films)) {
 *     for (Row row : ranking) System.out.println(row.text("title") + " " + row.score());
 * }
 * }</pre>
 *
 * <p>A failure is a {@link dev.podium.error.PodiumException}. Interrupting the calling thread stops a run, which
 * cleans up and throws {@link dev.podium.error.CancelledException}.
 */
public final class Podium {
    /** The memory that this process's runs leave each other, when none is given a size of its own. */
    private static final HeapShares HEAP = new HeapShares();

    private final boolean hadoop;
    private final int threads;
    private final long memory;
    private final Path tempDir;
    private final Map<String, String> properties;
    private final @Nullable Progress progress;
    private final @Nullable Consumer<String> log;

    private Podium(
            boolean hadoop,
            int threads,
            long memory,
            Path tempDir,
            Map<String, String> properties,
            @Nullable Progress progress,
            @Nullable Consumer<String> log) {
        this.hadoop = hadoop;
        this.threads = threads;
        this.memory = memory;
        this.tempDir = tempDir;
        this.properties = properties;
        this.progress = progress;
        this.log = log;
    }

    /** Runs on this machine's cores. */
    public static Podium local() {
        return withDefaults(false);
    }

    /** Runs as MapReduce jobs, on the cluster that Hadoop's configuration names or else in this process. */
    public static Podium hadoop() {
        return withDefaults(true);
    }

    private static Podium withDefaults(boolean hadoop) {
        Path tempDir = Path.of(System.getProperty("java.io.tmpdir"));
        return new Podium(hadoop, Runtime.getRuntime().availableProcessors(), 0, tempDir, Map.of(), null, null);
    }

    /** Sets the most threads that a run uses. The default is one for each core. */
    public Podium threads(int count) {
        if (count < 1) {
            throw new BadQueryException("--threads must be 1 or more, not " + count + ".");
        }
        return new Podium(hadoop, count, memory, tempDir, properties, progress, log);
    }

    /**
     * Sets the bytes of heap that each run may count on; what does not fit goes to temporary files. By default a run
     * counts on half of the heap that other runs have not claimed.
     */
    public Podium memory(long bytes) {
        if (bytes < 1) {
            throw new BadQueryException("--memory must be above 0, not " + bytes + ".");
        }
        return new Podium(hadoop, threads, bytes, tempDir, properties, progress, log);
    }

    /** Sets where temporary files go. */
    public Podium tempDir(Path directory) {
        return new Podium(hadoop, threads, memory, directory, properties, progress, log);
    }

    /** Adds a Hadoop setting, as {@code -D} does. */
    public Podium setting(String name, String value) {
        Map<String, String> changed = new HashMap<>(properties);
        changed.put(name, value);
        return new Podium(hadoop, threads, memory, tempDir, Map.copyOf(changed), progress, log);
    }

    /** Sets who hears how far a run has come. */
    public Podium progress(Progress listener) {
        return new Podium(hadoop, threads, memory, tempDir, properties, listener, log);
    }

    /** Sets who hears details such as the time of each stage. */
    public Podium log(Consumer<String> listener) {
        return new Podium(hadoop, threads, memory, tempDir, properties, progress, listener);
    }

    /** Checks all that can be checked without opening an input. */
    public void check(Query query) {
        Checks.optionsAndSyntax(query.plan);
    }

    /** Returns the query's stages, and what was understood of each input. Only the heads of the inputs are read. */
    public String explain(Query query) {
        Settings settings = settings(Runtime.getRuntime().maxMemory());
        try (Preparation prepared = new Preparation(query.plan, settings, engine(settings), volume(query))) {
            return prepared.explain();
        }
    }

    /** Runs a query. Any fault in the data is thrown from here, before the first row. */
    public Ranking run(Query query) {
        return new Ranking(start(query, volume(query)));
    }

    /** Runs a query, writes the ranking to each output, and returns the notes. */
    public List<String> write(Query query, Output... outputs) {
        try (Delivery delivery = new Delivery(volume(query), List.of(outputs))) {
            delivery.prepare();
            try (Execution execution = start(query, delivery)) {
                return delivery.write(execution);
            }
        }
    }

    /** Makes a folder for intermediate results. */
    public Scratch scratch() {
        return new Scratch(hadoop ? Cluster.load().scratch(settings(0)) : new LocalScratchFolder(tempDir));
    }

    private Volume volume(Query query) {
        return new Volumes(query.plan.get(Option.DIRECTORY), settings(0));
    }

    private Execution start(Query query, Volume volume) {
        long claimed = memory > 0 ? 0 : HEAP.claim();
        try {
            Settings settings = settings(claimed);
            return Execution.start(new Preparation(query.plan, settings, engine(settings), volume));
        } finally {
            HEAP.release(claimed);
        }
    }

    private Settings settings(long defaultMemory) {
        long heap = memory > 0 ? Math.min(memory, Runtime.getRuntime().maxMemory()) : defaultMemory;
        return new Settings(threads, heap, tempDir, properties, progress, log);
    }

    private Engine engine(Settings settings) {
        return hadoop ? Cluster.load().engine(settings) : new LocalEngine(settings);
    }
}
