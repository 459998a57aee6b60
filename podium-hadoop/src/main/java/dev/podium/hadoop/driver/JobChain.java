package dev.podium.hadoop.driver;

import dev.podium.error.PodiumException;
import dev.podium.error.RunFailedException;
import dev.podium.hadoop.fs.HadoopFailures;
import dev.podium.hadoop.job.RangeSplit;
import dev.podium.hadoop.job.RunFolder;
import dev.podium.hadoop.job.RunSpec;
import dev.podium.hadoop.job.StageMapper;
import dev.podium.hadoop.job.StageReducer;
import dev.podium.hadoop.job.TupleKey;
import dev.podium.hadoop.job.WorkInputFormat;
import dev.podium.internal.chain.DependencyRunner;
import dev.podium.internal.chain.Task;
import dev.podium.internal.chain.TaskStatus;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.flow.Stage;
import dev.podium.internal.flow.Stages;
import dev.podium.internal.read.Range;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.storage.ScratchFolder;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Tally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitterFactory;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/** The jobs of one run, one for each stage. */
final class JobChain {
    private static final long BYTES_PER_REDUCER = 512 << 20;
    private static final int MOST_REDUCERS = 256;
    private static final long SMALL = 4 << 20;

    private final Settings settings;
    private final Configuration configuration;
    private final ScratchFolder scratch;
    private final Flow flow;
    private final boolean inProcess;
    private final RunFolder folder;
    private final Tally tally = new Tally();
    private List<Path> jars = List.of();
    private long shuffledBytes;

    JobChain(Settings settings, Configuration configuration, ScratchFolder scratch, Flow flow) throws IOException {
        this.settings = settings;
        this.configuration = configuration;
        this.scratch = scratch;
        this.flow = flow;
        inProcess = Configurations.isInProcess(configuration);
        if (inProcess) {
            Configurations.forThisProcess(configuration, settings, scratch);
        }
        String location = scratch.location("run");
        folder = new RunFolder(
                inProcess ? new Path(java.nio.file.Path.of(location).toUri()) : new Path(location), configuration);
    }

    Outcome run(Inputs inputs, List<Range> ranges, long splitBytes) throws IOException {
        RunSpec spec = new RunSpec(flow, Splits.store(inputs, ranges, folder, inProcess));
        folder.writeSpec(spec);
        jars = inProcess ? List.of() : JobJars.upload(flow, folder);
        List<Task> jobs = new ArrayList<>();
        for (int stage = 0; stage < flow.stages().size(); stage++) {
            int number = stage;
            List<RangeSplit> splits = Splits.of(stage, spec, inputs, ranges, splitBytes, configuration);
            List<String> needs =
                    stage == 0 ? List.of() : List.of(jobs.get(stage - 1).name());
            jobs.add(new Task(flow.stages().get(stage).name(), needs, () -> runJob(number, splits)));
        }
        for (TaskStatus job : DependencyRunner.run(
                jobs, 1, status -> settings.say("job " + status.name() + ": " + status.describe()))) {
            if (job.failure() != null && tally.stop() == null) {
                throw job.failure() instanceof PodiumException known
                        ? known
                        : new RunFailedException("The job " + job.name() + " failed: " + job.failure(), job.failure());
            }
        }
        settings.say("shuffled bytes: " + shuffledBytes);
        List<FileStatus> parts = tally.stop() == null ? folder.parts(jobs.size() - 1) : List.of();
        return new JobOutcome(parts, configuration, tally, scratch);
    }

    private void runJob(int stage, List<RangeSplit> splits) {
        String name = flow.stages().get(stage).name();
        try (Job job = Job.getInstance(configuration, "podium " + name)) {
            long scanned = splits.stream().mapToLong(RangeSplit::getLength).sum();
            long bytes = scanned
                    + (stage == 0
                            ? 0
                            : folder.parts(stage - 1).stream()
                                    .mapToLong(FileStatus::getLen)
                                    .sum());
            configure(job, stage, bytes);
            folder.prepare(job.getConfiguration(), stage, splits, tally);
            if (!new JobWatcher(job, inProcess, settings).run(name, bytes, scanned)) {
                throw new RunFailedException(
                        "The job " + name + " (" + job.getJobID() + ") failed. " + causeOfFailure(job, stage));
            }
            // Counters of a finished job on YARN come from the history server, which may be slow or absent.
            if (settings.log() != null && job.getCounters() != null) {
                shuffledBytes += job.getCounters()
                        .findCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES)
                        .getValue();
            }
            tally.merge(folder.committedTally(stage));
            Fault stop = tally.stop();
            if (stop == null ? !folder.faults(stage).isEmpty() : !mayHideEarlierFault(stage + 1, stop)) {
                throw new RunFailedException("The job " + name + " met bad data, or an input changed while it ran.");
            }
        } catch (IOException | InterruptedException | IllegalArgumentException e) {
            throw HadoopFailures.of("Cannot run the job " + name, e);
        }
    }

    /** The first bad row in input order is the one to report, and a row is checked in full only behind its last join. */
    private boolean mayHideEarlierFault(int stage, Fault stop) {
        return stage < flow.stages().size()
                && flow.stages().get(stage) instanceof Stages.Join
                && stop.severity() != Faults.Severity.MISALIGNED;
    }

    private String causeOfFailure(Job job, int stage) throws IOException, InterruptedException {
        String hadoops = inProcess
                ? "The LocalJobRunner does not say why. Check the -D settings, --memory, and the room in --temp-dir."
                : HadoopFailures.firstLine(job.getStatus().getFailureInfo()) + " See " + job.getTrackingURL();
        return folder.failure(stage).orElse(hadoops);
    }

    private void configure(Job job, int stage, long bytes) throws IOException {
        Configuration own = job.getConfiguration();
        job.setInputFormatClass(WorkInputFormat.class);
        job.setMapperClass(StageMapper.class);
        TupleKey.configure(job);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setReducerClass(StageReducer.class);
        job.setNumReduceTasks(reducers(flow.stages().get(stage), bytes));
        job.setOutputKeyClass(NullWritable.class);
        job.setOutputValueClass(BytesWritable.class);
        job.setOutputFormatClass(SequenceFileOutputFormat.class);
        // Version 2 shows the output of an attempt that fails while it commits.
        own.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
        // The committers that object stores get by default would not commit the tallies.
        Configurations.suggest(
                own, PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS, FileOutputCommitterFactory.class.getName());
        own.setBoolean("mapreduce.client.genericoptionsparser.used", true);
        if (inProcess) {
            long mostMegabytes = Math.min(256, (settings.memory() / Configurations.taskThreads(settings) / 6) >> 20);
            Configurations.suggest(
                    own, MRJobConfig.IO_SORT_MB, Math.max(1, Math.min(mostMegabytes, 1 + (bytes >> 23))));
        } else {
            // Tasks then prefer the shipped libraries to the cluster's versions of them.
            Configurations.suggest(own, MRJobConfig.MAPREDUCE_JOB_CLASSLOADER, true);
        }
        for (Path jar : jars) {
            job.addFileToClassPath(jar);
        }
    }

    private int reducers(Stage stage, long bytes) {
        if (Configurations.isChosen(configuration, MRJobConfig.NUM_REDUCES)) {
            long asked = settings.number(MRJobConfig.NUM_REDUCES, 0);
            return asked > 0
                    ? (int) Math.min(Integer.MAX_VALUE, asked)
                    : Math.max(1, configuration.getInt(MRJobConfig.NUM_REDUCES, 1));
        }
        if (bytes < SMALL || (stage instanceof Stages.Rank rank && rank.cutoff().perKeys() == 0)) {
            return 1;
        }
        return inProcess
                ? Configurations.taskThreads(settings)
                : (int) Math.min(MOST_REDUCERS, 1 + bytes / BYTES_PER_REDUCER);
    }
}
