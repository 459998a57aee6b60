package dev.podium.testkit;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs the tasks of one job in the calling thread, and keeps their counters. */
final class Tasks extends StatusReporter {
    final JobConf job;
    private final Counters counters;

    Tasks(Configuration configuration, Counters counters) {
        this.job = new JobConf(configuration);
        this.counters = counters;
    }

    <KI, VI, KO, VO> List<Entry<KO, VO>> map(Mapper<KI, VI, KO, VO> mapper, InputSplit split, List<Entry<KI, VI>> input)
            throws IOException, InterruptedException {
        TaskAttemptContext task = attempt(TaskType.MAP, 0, mapper);
        Configuration settings = task.getConfiguration();
        var reader = new EntryReader<>(input, settings, getCounter(TaskCounter.MAP_INPUT_RECORDS));
        var writer = new EntryWriter<KO, VO>(settings, getCounter(TaskCounter.MAP_OUTPUT_RECORDS));
        var context =
                new MapContextImpl<>(settings, task.getTaskAttemptID(), reader, writer, committer(task), this, split);
        mapper.run(new WrappedMapper<KI, VI, KO, VO>().getMapContext(context));
        return writer.entries;
    }

    /** Runs a reducer, or a combiner if the task is a map task. */
    @SuppressWarnings("unchecked") // The job's map output classes are those of the input.
    <KI, VI, KO, VO> List<Entry<KO, VO>> reduce(
            Reducer<KI, VI, KO, VO> reducer,
            TaskType type,
            int number,
            RawComparator<KI> grouping,
            List<Shuffled<KI, VI>> input)
            throws IOException, InterruptedException {
        boolean combining = type == TaskType.MAP;
        TaskAttemptContext task = attempt(type, number, reducer);
        var writer = new EntryWriter<KO, VO>(
                task.getConfiguration(),
                getCounter(combining ? TaskCounter.COMBINE_OUTPUT_RECORDS : TaskCounter.REDUCE_OUTPUT_RECORDS));
        var context = new ReduceContextImpl<>(
                task.getConfiguration(),
                task.getTaskAttemptID(),
                new ShuffledIterator<>(input),
                combining ? null : getCounter(TaskCounter.REDUCE_INPUT_GROUPS),
                getCounter(combining ? TaskCounter.COMBINE_INPUT_RECORDS : TaskCounter.REDUCE_INPUT_RECORDS),
                writer,
                committer(task),
                this,
                grouping,
                (Class<KI>) job.getMapOutputKeyClass(),
                (Class<VI>) job.getMapOutputValueClass());
        reducer.run(new WrappedReducer<KI, VI, KO, VO>().getReducerContext(context));
        return writer.entries;
    }

    /** Hands the job's settings to an object that is {@link org.apache.hadoop.conf.Configurable}. */
    <T> T configured(T object) {
        ReflectionUtils.setConf(object, job);
        return object;
    }

    /** Each task has its own copy of the settings, as on a cluster. */
    private TaskAttemptContext attempt(TaskType type, int number, Object code) {
        TaskAttemptID id = new TaskAttemptID("testkit", 1, type, number, 0);
        JobConf settings = new JobConf(job);
        settings.set(MRJobConfig.TASK_ATTEMPT_ID, id.toString());
        settings.setInt(MRJobConfig.TASK_PARTITION, number);
        ReflectionUtils.setConf(code, settings);
        return new TaskAttemptContextImpl(settings, id);
    }

    private static OutputCommitter committer(TaskAttemptContext task) {
        return new NullOutputFormat<>().getOutputCommitter(task);
    }

    @Override
    public Counter getCounter(Enum<?> name) {
        return counters.findCounter(name);
    }

    @Override
    public Counter getCounter(String group, String name) {
        return counters.findCounter(group, name);
    }

    @Override
    public void progress() {}

    @Override
    public float getProgress() {
        return 0;
    }

    @Override
    public void setStatus(String status) {}
}
