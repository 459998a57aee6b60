package dev.podium.testkit;

import static dev.podium.testkit.MapReduceDriver.newMapReduceDriver;
import static dev.podium.testkit.ReduceDriver.newReduceDriver;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.Test;

class ReducingTest {
    private static final IntWritable ONE = new IntWritable(1);

    /** Writes one line for each call, with the key as it is at each value, and the task's number. */
    static class Lister extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        protected void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            StringJoiner line = new StringJoiner(" ");
            values.forEach(value -> line.add(key + "=" + value));
            context.write(
                    new Text(line.toString()),
                    new IntWritable(context.getTaskAttemptID().getTaskID().getId()));
        }
    }

    static class SameInitial extends Text.Comparator {
        @Override
        public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
            return a[aStart + 1] - b[bStart + 1];
        }
    }

    static class Descending extends Text.Comparator {
        @Override
        public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
            return super.compare(b, bStart, bLength, a, aStart, aLength);
        }
    }

    static class ByInitial extends Partitioner<Text, IntWritable> {
        @Override
        public int getPartition(Text key, IntWritable value, int count) {
            return key.charAt(0) - 'a';
        }
    }

    private static MapReduceDriver<Object, Text, Text, IntWritable, Text, IntWritable> listing(String words) {
        return newMapReduceDriver(new TokenCounterMapper(), new Lister())
                .withInput(NullWritable.get(), new Text(words));
    }

    @Test
    void reducesInTheOrderGivenAndReusesValues() throws IOException {
        List<IntWritable> kept = new ArrayList<>();
        newReduceDriver(new Reducer<Text, IntWritable, Text, IntWritable>() {
                    @Override
                    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
                            throws IOException, InterruptedException {
                        values.forEach(kept::add);
                        context.write(key, ONE);
                    }
                })
                .withInput(new Text("b"), List.of(ONE, new IntWritable(2)))
                .withAll(List.of(new Pair<>(new Text("a"), List.of(new IntWritable(3)))))
                .withOutput(new Text("b"), ONE)
                .withOutput(new Text("a"), ONE)
                .withCounter(TaskCounter.REDUCE_INPUT_GROUPS, 2)
                .runTest();
        assertThat(kept).hasToString("[3, 3, 3]");
    }

    @Test
    void theKeyChangesAsValuesAreIterated() throws IOException {
        var driver = new ReduceDriver<>(new Lister())
                .withKeyGroupingComparator(new SameInitial())
                .withInput(new Text("a1"), List.of(ONE))
                .withInput(new Text("a2"), List.of(new IntWritable(2)));
        assertThat(driver.run()).hasToString("[(a1=1 a2=2, 0)]");
    }

    @Test
    void partitionsSortsAndGroups() throws IOException {
        var driver = listing("b1 a1 b2 a2")
                .withNumReduceTasks(3)
                .withPartitioner(new ByInitial())
                .withKeyOrderComparator(new Descending())
                .withKeyGroupingComparator(new SameInitial());
        assertThat(driver.run()).hasToString("[(a2=1 a1=1, 0), (b2=1 b1=1, 1)]");
    }

    @Test
    void takesTheSameFromAJob() throws IOException {
        Job job = Job.getInstance();
        job.setNumReduceTasks(2);
        job.setPartitionerClass(ByInitial.class);
        job.setSortComparatorClass(Descending.class);
        job.setGroupingComparatorClass(SameInitial.class);
        assertThat(listing("b1 a1 b2 a2")
                        .withConfiguration(job.getConfiguration())
                        .run())
                .hasToString("[(a2=1 a1=1, 0), (b2=1 b1=1, 1)]");
    }

    @Test
    void groupsByTheSortComparatorWhenThereIsNoOther() throws IOException {
        assertThat(listing("b a2 a1").withKeyOrderComparator(new SameInitial()).run())
                .hasToString("[(a2=1 a1=1, 0), (b=1, 0)]");
    }

    @Test
    void combinesByTheSortOrderAsOftenAsAsked() throws IOException {
        var driver = listing("a1 a2 a1").withCombiner(IntSumReducer::new).withKeyGroupingComparator(new SameInitial());
        assertThat(driver.withCombinerPasses(0).run()).hasToString("[(a1=1 a1=1 a2=1, 0)]");
        assertThat(driver.withCombinerPasses(2).run()).hasToString("[(a1=2 a2=1, 0)]");
        assertThat(driver.getCounters()
                        .findCounter(TaskCounter.COMBINE_INPUT_RECORDS)
                        .getValue())
                .isEqualTo(5);
    }

    @Test
    void runsANewReducerForEachPartitionEvenAnEmptyOne() throws IOException {
        var driver = listing("").withNumReduceTasks(2).withReducer(() -> new Lister() {
            private int cleanups;

            @Override
            protected void cleanup(Context context) throws IOException, InterruptedException {
                context.write(new Text("done"), new IntWritable(++cleanups));
            }
        });
        assertThat(driver.run()).hasToString("[(done, 1), (done, 1)]");
    }

    @Test
    void refusesWhatHadoopRefuses() {
        assertThatThrownBy(listing("z").withNumReduceTasks(2).withPartitioner(new ByInitial())::run)
                .hasMessageContaining("Illegal partition for z");
        assertThatThrownBy(newMapReduceDriver(new Mapper<>(), new Reducer<>())
                        .withInput(ONE, ONE)
                        .withInput(new Text(), ONE)::run)
                .hasMessageContaining("Type mismatch in key");
        assertThatThrownBy(newMapReduceDriver(new Mapper<>(), new Reducer<>()).withInput(ONE, "plain")::run)
                .hasMessageContaining("value plain cannot be shuffled");
        assertThatThrownBy(() -> newReduceDriver().withInput(ONE, List.of()))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
