package dev.podium.hadoop.job;

import dev.podium.error.CancelledException;
import dev.podium.error.PodiumException;
import dev.podium.hadoop.fs.HadoopFailures;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.exchange.PageStore;
import dev.podium.internal.flow.Stage;
import dev.podium.internal.local.Budget;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Task;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** One attempt at a map or reduce task: its place in the run, and the kernel's view of it. */
public final class Attempt {
    /** Where tasks spill to. The default is the JVM's temporary folder, which YARN puts inside the container's. */
    public static final String TEMP_DIR = "podium.temp.dir";

    private static final int LARGEST_PAGE = 64 << 10;
    private static final int PARTITIONS_PER_REDUCER = 64;
    private static final int MOST_PARTITIONS = 1024;

    /** The body of a task. */
    interface Body {
        void run(Attempt attempt) throws IOException, InterruptedException;
    }

    final RunSpec spec;
    final int number;
    final Stage stage;
    final Task task;
    final int partitions;
    final PageStore.Pool pool;

    /** Whether some task has met a fault that will stop the run. */
    final boolean doomed;

    private Attempt(TaskAttemptContext context, RunFolder folder) throws IOException {
        Configuration configuration = context.getConfiguration();
        spec = folder.readSpec();
        number = RunFolder.stage(configuration);
        stage = spec.flow().stages().get(number);
        Halt halt = new Halt();
        List<Position> faults = folder.faults(number);
        faults.forEach(halt::stopAt);
        doomed = !faults.isEmpty();
        // Hadoop's sort buffer or shuffle, and any lookups, take the rest.
        long memory =
                configuration.getLong(Settings.TASK_MEMORY, Runtime.getRuntime().maxMemory() * 2 / 5);
        task = spec.flow().task(memory, folder.readEarlier(number), halt);
        int reducers = context.getNumReduceTasks();
        partitions = Math.max(4 * reducers, Math.min(MOST_PARTITIONS, PARTITIONS_PER_REDUCER * reducers));
        String tempDir = configuration.get(TEMP_DIR, System.getProperty("java.io.tmpdir"));
        pool = new PageStore.Pool(
                task.share, Budget.pageBytes(memory, partitions, LARGEST_PAGE), java.nio.file.Path.of(tempDir));
    }

    /** Runs a task. Bad data is not a failure of the task, since a retry would only meet it again: it is tallied. */
    static void run(TaskAttemptContext context, Body body) throws IOException, InterruptedException {
        RunFolder folder = RunFolder.of(context.getConfiguration());
        try {
            Attempt attempt = new Attempt(context, folder);
            body.run(attempt);
            Fault stop = attempt.task.tally.stop();
            if (stop != null) {
                folder.markFault(attempt.number, stop.position());
            }
            folder.writeTally(context, attempt.task.tally);
        } catch (IOException | RuntimeException | OutOfMemoryError | LinkageError e) {
            if (!(e instanceof CancelledException) && !Thread.currentThread().isInterrupted()) {
                // The LocalJobRunner tells the driver nothing of why a job failed.
                folder.writeFailure(
                        context, e instanceof PodiumException ? String.valueOf(e.getMessage()) : e.toString());
            }
            throw e;
        }
    }

    /** Writes from inside the kernel, whose sinks throw nothing checked. */
    static <K, V> void write(TaskInputOutputContext<?, ?, K, V> context, K key, V value) {
        try {
            context.write(key, value);
        } catch (IOException | InterruptedException e) {
            throw HadoopFailures.of("Cannot write intermediate data", e);
        }
    }
}
