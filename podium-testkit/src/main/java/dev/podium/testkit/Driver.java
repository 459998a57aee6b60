package dev.podium.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapreduce.Counters;
import org.jspecify.annotations.Nullable;

/**
 * What all drivers share: settings, expectations, and running. Keys and values are serialised when they are given, so
 * a test may reuse its objects.
 *
 * @param <K> the key of the final output
 * @param <V> the value of the final output
 * @param <D> the driver itself, for chaining
 */
public abstract class Driver<K, V, D extends Driver<K, V, D>> {
    private final List<Entry<K, V>> expectedOutput = new ArrayList<>();
    private final Map<Pair<String, String>, Long> expectedCounters = new LinkedHashMap<>();
    private Configuration configuration = new Configuration();
    private Counters counters = new Counters();

    Driver() {}

    abstract D self();

    abstract List<Entry<K, V>> execute(Tasks tasks) throws IOException, InterruptedException;

    /** Replaces the settings. If they name a serialisation, call this before giving inputs and outputs. */
    public D withConfiguration(Configuration configuration) {
        this.configuration = requireNonNull(configuration);
        return self();
    }

    /** Returns the settings, to be changed before a run. Tasks get a copy. */
    public Configuration getConfiguration() {
        return configuration;
    }

    /** Returns the counters of the latest run, with Hadoop's own counts of records among them. */
    public Counters getCounters() {
        return counters;
    }

    /** Expects this output next. */
    public D withOutput(K key, V value) {
        expectedOutput.add(entry(key, value));
        return self();
    }

    /** Expects this output next. */
    public D withOutput(Pair<K, V> output) {
        return withOutput(output.key(), output.value());
    }

    /** Expects these outputs next. */
    public D withAllOutput(List<Pair<K, V>> outputs) {
        outputs.forEach(this::withOutput);
        return self();
    }

    /** Expects a counter to end at this value. One that is never touched is 0. */
    public D withCounter(Enum<?> counter, long value) {
        return withCounter(counter.getDeclaringClass().getName(), counter.name(), value);
    }

    /** Expects a counter to end at this value. One that is never touched is 0. */
    public D withCounter(String group, String name, long value) {
        expectedCounters.put(new Pair<>(group, name), value);
        return self();
    }

    /** Runs and returns the output, without checking expectations. What a task throws is thrown from here. */
    public List<Pair<K, V>> run() throws IOException {
        return output().stream().map(entry -> entry.restore(configuration)).toList();
    }

    /** Runs, and throws an {@link AssertionError} unless the output, its order and the counters are as expected. */
    public void runTest() throws IOException {
        runTest(true);
    }

    /** Runs, and throws an {@link AssertionError} unless the output and the counters are as expected. */
    public void runTest(boolean orderMatters) throws IOException {
        List<String> problems =
                new ArrayList<>(new Difference<>(expectedOutput, output(), configuration).describe(orderMatters));
        expectedCounters.forEach((name, expected) -> {
            long actual = counters.findCounter(name.key(), name.value()).getValue();
            if (actual != expected) {
                problems.add("Counter " + name + " is " + actual + ", not " + expected + ".");
            }
        });
        if (!problems.isEmpty()) {
            throw new AssertionError(String.join("\n", problems));
        }
    }

    <A, B> Entry<A, B> entry(A key, B value) {
        return Entry.of(key, value, new SerializationFactory(configuration));
    }

    static <T> T create(@Nullable Supplier<? extends T> factory, String method) {
        if (factory == null) {
            throw new IllegalStateException("Call " + method + " before running.");
        }
        return factory.get();
    }

    private List<Entry<K, V>> output() throws IOException {
        counters = new Counters();
        try {
            return execute(new Tasks(configuration, counters));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw (IOException) new InterruptedIOException("The task was interrupted.").initCause(e);
        }
    }
}
