package dev.podium.hadoop.driver;

import dev.podium.hadoop.fs.HadoopFailures;
import dev.podium.hadoop.job.StageMapper;
import dev.podium.internal.engine.Settings;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Submits a job and follows it to its end. If that is cut short, the job is killed. */
final class JobWatcher {
    private static final long KILL_WAIT_MILLIS = 20_000;

    /** The LocalJobRunner's threads descend from the one that submits, and nothing else tells when they have ended. */
    private final ThreadGroup threads = new ThreadGroup("podium-job");

    private final Job job;
    private final boolean inProcess;
    private final Settings settings;

    JobWatcher(Job job, boolean inProcess, Settings settings) {
        this.job = job;
        this.inProcess = inProcess;
        this.settings = settings;
    }

    /** Returns whether the job succeeded. Of its {@code bytes} of input, {@code scanned} are in ranges. */
    boolean run(String name, long bytes, long scanned) throws IOException, InterruptedException {
        boolean ended = false;
        try {
            submit();
            settings.say("job " + name + " is " + job.getJobID() + (inProcess ? "" : ", at " + job.getTrackingURL()));
            while (!job.isComplete()) {
                if (settings.progress() != null) {
                    // Most of the work is in the mappers.
                    settings.report(name, (long) (bytes * (0.9 * mapped(scanned) + 0.1 * job.reduceProgress())), bytes);
                }
                pause();
            }
            ended = true;
            return job.isSuccessful();
        } finally {
            if (!ended && job.getJobID() != null) {
                HadoopFailures.cleanUp(this::kill);
            }
        }
    }

    /** Submits on a thread that nothing interrupts, since a job that is half submitted could not be killed. */
    private void submit() throws InterruptedException {
        FutureTask<Boolean> submission = new FutureTask<>(() -> {
            job.submit();
            return true;
        });
        Thread thread = new Thread(threads, submission, "podium-submit");
        thread.setDaemon(false);
        thread.start();
        try {
            submission.get();
        } catch (ExecutionException e) {
            throw HadoopFailures.of("Cannot submit a job", e.getCause() instanceof Exception cause ? cause : e);
        } catch (InterruptedException e) {
            thread.join(KILL_WAIT_MILLIS);
            throw e;
        }
    }

    private double mapped(long scanned) throws IOException {
        Counters counters = scanned > 0 ? job.getCounters() : null;
        double read = counters == null
                ? 0
                : counters.findCounter(StageMapper.ScanCounter.BYTES_READ).getValue() / (double) scanned;
        return Math.min(1, Math.max(read, job.mapProgress()));
    }

    private void kill() throws IOException {
        try {
            job.killJob();
            // Tasks that are still running would write to the run's folder after it is removed.
            long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(KILL_WAIT_MILLIS);
            while ((inProcess ? anyThreadWorks() : !job.isComplete()) && System.nanoTime() < deadline) {
                pause();
            }
            // A job that is killed before its application master is up leaves its staging folder.
            Path staging = new Path(job.getConfiguration().get(MRJobConfig.MAPREDUCE_JOB_DIR));
            staging.getFileSystem(job.getConfiguration()).delete(staging, true);
        } catch (IllegalStateException notSubmitted) {
            // Then nothing runs.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean anyThreadWorks() {
        Thread[] alive = new Thread[threads.activeCount() + 1];
        return Arrays.stream(alive, 0, threads.enumerate(alive)).anyMatch(thread -> !thread.isDaemon());
    }

    private void pause() throws InterruptedException {
        Thread.sleep(inProcess ? 10 : 100);
    }
}
