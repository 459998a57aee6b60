package dev.podium.bench.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Runs jobs one after another on the LocalJobRunner, with a task on every core. */
final class Chain {
    static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Path scratch;
    private final Configuration settings = new Configuration();
    private int jobs;
    private long shuffledBytes;

    Chain(Path scratch) {
        this.scratch = scratch;
        settings.set("mapreduce.framework.name", "local");
        settings.set("fs.defaultFS", "file:///");
        settings.set("hadoop.tmp.dir", scratch.resolve("hadoop").toString());
        settings.set(
                "mapreduce.jobtracker.staging.root.dir",
                scratch.resolve("staging").toString());
        settings.setInt("mapreduce.local.map.tasks.maximum", CORES);
        settings.setInt("mapreduce.local.reduce.tasks.maximum", CORES);
        // By default the client looks every 5 s, and the wait would count against the baseline.
        settings.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
    }

    /** Returns a job with Text keys, and a reducer for each core. */
    Job job(
            Class<? extends Mapper<?, ?, ?, ?>> mapper,
            Class<? extends Reducer<?, ?, ?, ?>> reducer,
            Class<? extends Writable> value)
            throws IOException {
        Job job = Job.getInstance(settings, mapper.getSimpleName());
        job.setMapperClass(mapper);
        job.setReducerClass(reducer);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(value);
        job.setNumReduceTasks(CORES);
        return job;
    }

    /** Runs a job and returns its output folder. */
    Path run(Job job, Path... inputs) throws IOException, InterruptedException, ClassNotFoundException {
        Path output = scratch.resolve("job-" + ++jobs);
        for (Path input : inputs) {
            FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(input.toUri()));
        }
        FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(output.toUri()));
        if (!job.waitForCompletion(false)) {
            throw new IOException("The job " + job.getJobName() + " failed.");
        }
        shuffledBytes +=
                job.getCounters().findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).getValue();
        return output;
    }

    long shuffledBytes() {
        return shuffledBytes;
    }

    static List<String> lines(Path output) throws IOException {
        List<String> lines = new ArrayList<>();
        try (var parts = Files.newDirectoryStream(output, "part-*")) {
            for (Path part : parts) {
                lines.addAll(Files.readAllLines(part, UTF_8));
            }
        }
        return lines;
    }
}
