package dev.podium.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/** A driver that starts with one map task, which turns (KI, VI) into (KM, VM). The final output is (KO, VO). */
public abstract class MappingDriver<KI, VI, KM, VM, KO, VO, D extends MappingDriver<KI, VI, KM, VM, KO, VO, D>>
        extends Driver<KO, VO, D> {
    private final List<Entry<KI, VI>> input = new ArrayList<>();
    private @Nullable Supplier<? extends Mapper<KI, VI, KM, VM>> mappers;
    private InputSplit split = splitOf(new Path("input"));

    MappingDriver() {}

    /** Sets the mapper. */
    public final D withMapper(Mapper<KI, VI, KM, VM> mapper) {
        return withMapper(() -> mapper);
    }

    /** Sets where each run gets a new mapper. */
    public final D withMapper(Supplier<? extends Mapper<KI, VI, KM, VM>> factory) {
        mappers = factory;
        return self();
    }

    /** Adds an input record. */
    public D withInput(KI key, VI value) {
        input.add(entry(key, value));
        return self();
    }

    /** Adds an input record. */
    public D withInput(Pair<KI, VI> record) {
        return withInput(record.key(), record.value());
    }

    /** Adds input records. */
    public D withAll(List<Pair<KI, VI>> records) {
        records.forEach(this::withInput);
        return self();
    }

    /** Gives the mapper a {@link FileSplit} with this path. The file is not read. */
    public D withMapInputPath(Path path) {
        return withInputSplit(splitOf(path));
    }

    /** Sets what the mapper gets from {@code context.getInputSplit()}. */
    public D withInputSplit(InputSplit split) {
        this.split = requireNonNull(split);
        return self();
    }

    List<Entry<KM, VM>> map(Tasks tasks) throws IOException, InterruptedException {
        Mapper<KI, VI, KM, VM> mapper = create(mappers, "withMapper");
        return tasks.map(mapper, split, input);
    }

    private static InputSplit splitOf(Path path) {
        return new FileSplit(path, 0, 0, new String[0]);
    }
}
