package dev.podium.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Tests a whole job: map (KI, VI) to (KM, VM), partition, sort, combine, group, and reduce to (KO, VO). The output is
 * that of reducer 0, then reducer 1, and so on. The partitioner, the comparators and the number of reducers come from
 * the configuration unless they are given here.
 */
public final class MapReduceDriver<KI, VI, KM, VM, KO, VO>
        extends MappingDriver<KI, VI, KM, VM, KO, VO, MapReduceDriver<KI, VI, KM, VM, KO, VO>> {
    private @Nullable Supplier<? extends Reducer<KM, VM, KO, VO>> reducers;
    private @Nullable Supplier<? extends Reducer<KM, VM, KM, VM>> combiners;
    private @Nullable Partitioner<? super KM, ? super VM> partitioner;
    private @Nullable RawComparator<KM> order;
    private @Nullable RawComparator<KM> grouping;
    private @Nullable Integer reducerCount;
    private int combinerPasses = 1;

    /** Makes a driver that still needs {@link #withMapper} and {@link #withReducer}. */
    public MapReduceDriver() {}

    /** Makes a driver for this mapper and reducer. */
    public MapReduceDriver(Mapper<KI, VI, KM, VM> mapper, Reducer<KM, VM, KO, VO> reducer) {
        withMapper(mapper).withReducer(reducer);
    }

    /** Makes a driver for this mapper, reducer and combiner. */
    public MapReduceDriver(
            Mapper<KI, VI, KM, VM> mapper, Reducer<KM, VM, KO, VO> reducer, Reducer<KM, VM, KM, VM> combiner) {
        this(mapper, reducer);
        withCombiner(combiner);
    }

    /** Makes a driver that still needs {@link #withMapper} and {@link #withReducer}. */
    public static <KI, VI, KM, VM, KO, VO> MapReduceDriver<KI, VI, KM, VM, KO, VO> newMapReduceDriver() {
        return new MapReduceDriver<>();
    }

    /** Makes a driver for this mapper and reducer. */
    public static <KI, VI, KM, VM, KO, VO> MapReduceDriver<KI, VI, KM, VM, KO, VO> newMapReduceDriver(
            Mapper<KI, VI, KM, VM> mapper, Reducer<KM, VM, KO, VO> reducer) {
        return new MapReduceDriver<>(mapper, reducer);
    }

    /** Makes a driver for this mapper, reducer and combiner. */
    public static <KI, VI, KM, VM, KO, VO> MapReduceDriver<KI, VI, KM, VM, KO, VO> newMapReduceDriver(
            Mapper<KI, VI, KM, VM> mapper, Reducer<KM, VM, KO, VO> reducer, Reducer<KM, VM, KM, VM> combiner) {
        return new MapReduceDriver<>(mapper, reducer, combiner);
    }

    /** Sets one reducer object, which serves every partition in turn. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withReducer(Reducer<KM, VM, KO, VO> reducer) {
        return withReducer(() -> reducer);
    }

    /** Sets where each partition gets a new reducer, as on a cluster. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withReducer(Supplier<? extends Reducer<KM, VM, KO, VO>> factory) {
        reducers = factory;
        return this;
    }

    /** Sets one combiner object, which serves every partition and pass in turn. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withCombiner(Reducer<KM, VM, KM, VM> combiner) {
        return withCombiner(() -> combiner);
    }

    /** Sets where each partition and pass gets a new combiner, as on a cluster. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withCombiner(Supplier<? extends Reducer<KM, VM, KM, VM>> factory) {
        combiners = factory;
        return this;
    }

    /** Sets how often the combiner runs, by default once. A right one gives the same result for any number. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withCombinerPasses(int passes) {
        if (passes < 0) {
            throw new IllegalArgumentException("A combiner runs 0 or more times, not " + passes + ".");
        }
        combinerPasses = passes;
        return this;
    }

    /** Sets the partitioner. Like Hadoop, the driver asks it only if there are several reducers. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withPartitioner(Partitioner<? super KM, ? super VM> partitioner) {
        this.partitioner = partitioner;
        return this;
    }

    /** Sets the number of reducers. */
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withNumReduceTasks(int count) {
        reducerCount = count;
        return this;
    }

    /** Sets the order of the keys within a partition. It is given their bytes. */
    @SuppressWarnings("unchecked") // WritableComparator is a raw RawComparator.
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withKeyOrderComparator(RawComparator<?> comparator) {
        order = (RawComparator<KM>) comparator;
        return this;
    }

    /** Sets which neighbours share a call of {@code reduce}, during which the key changes with the values. */
    @SuppressWarnings("unchecked") // WritableComparator is a raw RawComparator.
    public MapReduceDriver<KI, VI, KM, VM, KO, VO> withKeyGroupingComparator(RawComparator<?> comparator) {
        grouping = (RawComparator<KM>) comparator;
        return this;
    }

    @Override
    MapReduceDriver<KI, VI, KM, VM, KO, VO> self() {
        return this;
    }

    @Override
    List<Entry<KO, VO>> execute(Tasks tasks) throws IOException, InterruptedException {
        if (reducerCount != null) {
            tasks.job.setNumReduceTasks(reducerCount);
        }
        if (tasks.job.getNumReduceTasks() < 1) {
            throw new IllegalStateException(
                    "A MapReduceDriver needs 1 or more reducers. Test a map-only job with MapDriver.");
        }
        List<List<Shuffled<KM, VM>>> partitions = partition(Shuffled.all(map(tasks), tasks.job), tasks);
        KeyRules<KM> rules = new KeyRules<>(tasks, order, grouping);
        List<Entry<KO, VO>> output = new ArrayList<>();
        for (int number = 0; number < partitions.size(); number++) {
            List<Shuffled<KM, VM>> records = partitions.get(number);
            records.sort(Shuffled.byKey(rules.order()));
            // Hadoop does not sort again after a combiner, so one that changes its keys goes wrong here as well.
            for (int pass = 0; combiners != null && !records.isEmpty() && pass < combinerPasses; pass++) {
                Reducer<KM, VM, KM, VM> combiner = combiners.get();
                records = Shuffled.all(
                        tasks.reduce(combiner, TaskType.MAP, 0, rules.combinerGrouping(), records), tasks.job);
            }
            Reducer<KM, VM, KO, VO> reducer = create(reducers, "withReducer");
            output.addAll(tasks.reduce(reducer, TaskType.REDUCE, number, rules.grouping(), records));
        }
        return output;
    }

    private List<List<Shuffled<KM, VM>>> partition(List<Shuffled<KM, VM>> records, Tasks tasks) throws IOException {
        int count = tasks.job.getNumReduceTasks();
        if (count == 1) {
            return List.of(records);
        }
        Partitioner<? super KM, ? super VM> chooser =
                partitioner != null ? tasks.configured(partitioner) : partitionerOf(tasks.job);
        List<List<Shuffled<KM, VM>>> partitions = new ArrayList<>();
        while (partitions.size() < count) {
            partitions.add(new ArrayList<>());
        }
        for (Shuffled<KM, VM> record : records) {
            KM key = record.key().restore(tasks.job, null);
            int number = chooser.getPartition(key, record.value().restore(tasks.job, null), count);
            if (number < 0 || number >= count) {
                throw new IOException(
                        "Illegal partition for " + key + ": " + number + " is not in 0.." + (count - 1) + ".");
            }
            partitions.get(number).add(record);
        }
        return partitions;
    }

    @SuppressWarnings("unchecked") // Settings name a class without its type arguments.
    private Partitioner<KM, VM> partitionerOf(JobConf job) {
        Class<?> type = job.getClass(MRJobConfig.PARTITIONER_CLASS_ATTR, HashPartitioner.class);
        return (Partitioner<KM, VM>) ReflectionUtils.newInstance(type, job);
    }
}
