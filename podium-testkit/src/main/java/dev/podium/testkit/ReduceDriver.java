package dev.podium.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/**
 * Tests a reducer from (KI, VI) to (KO, VO). Inputs arrive in the order given, unsorted. Neighbours with the same key
 * share one call of {@code reduce}.
 */
public final class ReduceDriver<KI, VI, KO, VO> extends Driver<KO, VO, ReduceDriver<KI, VI, KO, VO>> {
    private final List<Entry<KI, VI>> input = new ArrayList<>();
    private @Nullable Supplier<? extends Reducer<KI, VI, KO, VO>> reducers;
    private @Nullable RawComparator<KI> grouping;

    /** Makes a driver that still needs {@link #withReducer}. */
    public ReduceDriver() {}

    /** Makes a driver for this reducer. */
    public ReduceDriver(Reducer<KI, VI, KO, VO> reducer) {
        withReducer(reducer);
    }

    /** Makes a driver that still needs {@link #withReducer}. */
    public static <KI, VI, KO, VO> ReduceDriver<KI, VI, KO, VO> newReduceDriver() {
        return new ReduceDriver<>();
    }

    /** Makes a driver for this reducer. */
    public static <KI, VI, KO, VO> ReduceDriver<KI, VI, KO, VO> newReduceDriver(Reducer<KI, VI, KO, VO> reducer) {
        return new ReduceDriver<>(reducer);
    }

    /** Sets the reducer. */
    public ReduceDriver<KI, VI, KO, VO> withReducer(Reducer<KI, VI, KO, VO> reducer) {
        return withReducer(() -> reducer);
    }

    /** Sets where each run gets a new reducer. */
    public ReduceDriver<KI, VI, KO, VO> withReducer(Supplier<? extends Reducer<KI, VI, KO, VO>> factory) {
        reducers = factory;
        return this;
    }

    /** Adds a key with its values, of which there must be at least one. */
    public ReduceDriver<KI, VI, KO, VO> withInput(KI key, List<VI> values) {
        if (values.isEmpty()) {
            throw new IllegalArgumentException("Give " + key + " a value: Hadoop never reduces a key that has none.");
        }
        values.forEach(value -> input.add(entry(key, value)));
        return this;
    }

    /** Adds a key with its values. */
    public ReduceDriver<KI, VI, KO, VO> withInput(Pair<KI, List<VI>> group) {
        return withInput(group.key(), group.value());
    }

    /** Adds keys with their values. */
    public ReduceDriver<KI, VI, KO, VO> withAll(List<Pair<KI, List<VI>>> groups) {
        groups.forEach(this::withInput);
        return this;
    }

    /** Sets which neighbours share a call, during which the key changes as the values are iterated. */
    @SuppressWarnings("unchecked") // WritableComparator is a raw RawComparator.
    public ReduceDriver<KI, VI, KO, VO> withKeyGroupingComparator(RawComparator<?> comparator) {
        grouping = (RawComparator<KI>) comparator;
        return this;
    }

    @Override
    ReduceDriver<KI, VI, KO, VO> self() {
        return this;
    }

    @Override
    List<Entry<KO, VO>> execute(Tasks tasks) throws IOException, InterruptedException {
        Reducer<KI, VI, KO, VO> reducer = create(reducers, "withReducer");
        List<Shuffled<KI, VI>> records = Shuffled.all(input, tasks.job);
        return tasks.reduce(reducer, TaskType.REDUCE, 0, new KeyRules<>(tasks, null, grouping).grouping(), records);
    }
}
