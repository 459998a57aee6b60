package dev.podium.cluster;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;

/** Things that go wrong in tasks. They are on the cluster's class path, and Hadoop's own settings plug them in. */
public final class Mishaps {
    static final String MAP_FAILURE = "The mapper's disk broke";
    static final String REDUCE_FAILURE = "The reducer's node was lost";

    static final String FAILING_MAPPER = "-Dmapreduce.job.map.output.collector.class=" + FailingMap.class.getName();
    static final String STALLING_MAPPER = "-Dmapreduce.job.map.output.collector.class=" + StallingMap.class.getName();
    static final String FAILING_REDUCER = "-Dmapreduce.outputcommitter.factory.class=" + FailingReduce.class.getName();

    private Mishaps() {}

    private static boolean isFirstOfJoin(String job, TaskAttemptID attempt) {
        return job.equals("podium join")
                && attempt.getId() == 0
                && attempt.getTaskID().getId() == 0;
    }

    /** Fails the join's first map attempt when it has emitted ten records. */
    public static final class FailingMap<K, V> extends MapTask.MapOutputBuffer<K, V> {
        private boolean doomed;
        private int records;

        @Override
        public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
            super.init(context);
            doomed = isFirstOfJoin(
                    context.getJobConf().getJobName(), context.getMapTask().getTaskID());
        }

        @Override
        public synchronized void collect(K key, V value, int partition) throws IOException {
            super.collect(key, value, partition);
            if (doomed && ++records == 10) {
                throw new IOException(MAP_FAILURE);
            }
        }
    }

    /** Fails the join's first reduce attempt when all its output, and its tally, are written. */
    public static final class FailingReduce extends PathOutputCommitterFactory {
        @Override
        public PathOutputCommitter createOutputCommitter(Path output, TaskAttemptContext task) throws IOException {
            return new FileOutputCommitter(output, task) {
                @Override
                public void commitTask(TaskAttemptContext context) throws IOException {
                    TaskAttemptID attempt = context.getTaskAttemptID();
                    if (attempt.getTaskType() == TaskType.REDUCE && isFirstOfJoin(context.getJobName(), attempt)) {
                        throw new IOException(REDUCE_FAILURE);
                    }
                    super.commitTask(context);
                }
            };
        }
    }

    /** Keeps a job running until it is killed. */
    public static final class StallingMap<K, V> extends MapTask.MapOutputBuffer<K, V> {
        @Override
        public void flush() throws InterruptedException {
            Thread.sleep(Long.MAX_VALUE);
        }
    }
}
