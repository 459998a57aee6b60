package dev.podium.hadoop.job;

import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.rank.RowDecoder;
import dev.podium.internal.read.Range;
import dev.podium.internal.run.Execution;
import dev.podium.internal.run.Preparation;
import dev.podium.internal.storage.LocalVolume;
import dev.podium.internal.storage.Source;
import dev.podium.internal.task.Tally;
import dev.podium.internal.tuple.Tuple;
import dev.podium.model.Column;
import dev.podium.testkit.Pair;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/** A plan's first job, prepared as the driver would but not run: its configuration, and its mappers' input. */
final class FirstJob implements Engine {
    final Configuration configuration;
    final RunFolder folder;
    final List<Pair<NullWritable, Work>> input = new ArrayList<>();

    private final List<Column> columns;
    private RunSpec spec;

    /** Each text becomes an input file. */
    FirstJob(Path directory, Plan options, String... texts) throws IOException {
        Plan plan = options;
        for (String text : texts) {
            String file = Files.writeString(Files.createTempFile(directory, "input", ""), text)
                    .toString();
            plan = plan.plus(Option.INPUTS, List.of(new InputSpec(file, file, InputSpec.Kind.PATTERN, null)));
        }
        try (Execution planned = Execution.start(new Preparation(
                plan,
                new Settings(1, 64 << 20, directory, Map.of(), null, null),
                this,
                new LocalVolume(plan.get(Option.DIRECTORY))))) {
            columns = planned.heading().columns();
        }
        Job job = Job.getInstance();
        TupleKey.configure(job);
        job.setMapOutputValueClass(BytesWritable.class);
        configuration = job.getConfiguration();
        configuration.setLong(Settings.TASK_MEMORY, 8 << 20);
        folder = new RunFolder(
                new org.apache.hadoop.fs.Path(directory.resolve("run").toUri()), configuration);
        folder.writeSpec(spec);
        folder.prepare(configuration, 0, List.of(), new Tally());
    }

    /** Decodes a rank reducer's output into rows, with | between the cells. */
    List<String> rows(List<Pair<NullWritable, BytesWritable>> output) {
        RowDecoder decoder = new RowDecoder(columns, -1);
        List<String> rows = new ArrayList<>();
        for (Pair<NullWritable, BytesWritable> page : output) {
            Pages tuples = new Pages().of(page.getSecond());
            for (Tuple tuple = tuples.next(); tuple != null; tuple = tuples.next()) {
                Pieces row = decoder.decode(tuple);
                rows.add(IntStream.range(0, columns.size()).mapToObj(row::text).collect(Collectors.joining("|")));
            }
        }
        return rows;
    }

    @Override
    public Outcome run(Flow flow, Inputs inputs, List<Range> ranges) {
        Map<Integer, RunSpec.StoredFile> files = new HashMap<>();
        for (Range range : ranges) {
            Source source = inputs.contents().get(range.file()).source();
            files.put(range.file(), new RunSpec.StoredFile(URI.create(source.uri()), source.size()));
            input.add(new Pair<>(NullWritable.get(), new Work().set(range)));
        }
        spec = new RunSpec(flow, files);
        return Outcome.stopped(new Tally());
    }

    @Override
    public String describe() {
        return "planning only";
    }

    @Override
    public boolean isDistributed() {
        return true;
    }

    @Override
    public long splitBytes(long total) {
        return 1 << 20;
    }

    @Override
    public long lookupMemory() {
        return 1 << 20;
    }
}
