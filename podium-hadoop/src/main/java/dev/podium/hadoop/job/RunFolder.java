package dev.podium.hadoop.job;

import dev.podium.internal.task.Position;
import dev.podium.internal.task.Tally;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * The private folder through which the driver and the tasks of one run talk.
 *
 * <pre>
 * spec                      the flow, with its small lookups
 * N/splits, N/earlier       job N's ranges, and the tally of the jobs before it
 * N/out/part-r-*            its committed tuples
 * N/out/tally-*             its tasks' committed tallies: nothing else counts, so no retry counts twice
 * N/faults/FILE-OFFSET      a hint to later tasks that the input behind this is moot
 * N/failures/ATTEMPT        why an attempt failed
 * </pre>
 */
public final class RunFolder {
    private static final String FOLDER = "podium.run.folder";
    private static final String STAGE = "podium.run.stage";

    private final Path root;
    private final FileSystem system;

    public RunFolder(Path root, Configuration configuration) throws IOException {
        system = root.getFileSystem(configuration);
        this.root = system.makeQualified(root);
    }

    static RunFolder of(Configuration configuration) throws IOException {
        return new RunFolder(new Path(configuration.get(FOLDER)), configuration);
    }

    static int stage(Configuration configuration) {
        return configuration.getInt(STAGE, 0);
    }

    /** Prepares a job, and points its configuration here. */
    public void prepare(Configuration job, int stage, List<RangeSplit> splits, Tally earlier) throws IOException {
        job.set(FOLDER, root.toString());
        job.setInt(STAGE, stage);
        job.set(FileOutputFormat.OUTDIR, output(stage).toString());
        write(path(stage, "splits"), splits.toArray(new RangeSplit[0]));
        write(path(stage, "earlier"), earlier);
    }

    /** Copies a file in, and returns its path. */
    public Path upload(String name, InputStream source) throws IOException {
        Path target = new Path(root, name);
        try (source;
                OutputStream out = system.create(target)) {
            source.transferTo(out);
        }
        return target;
    }

    public void writeSpec(RunSpec spec) throws IOException {
        write(new Path(root, "spec"), spec);
    }

    RunSpec readSpec() throws IOException {
        return read(new Path(root, "spec"), RunSpec.class);
    }

    List<RangeSplit> readSplits(int stage) throws IOException {
        return List.of(read(path(stage, "splits"), RangeSplit[].class));
    }

    Tally readEarlier(int stage) throws IOException {
        return read(path(stage, "earlier"), Tally.class);
    }

    public List<FileStatus> parts(int stage) throws IOException {
        return list(output(stage), "part-");
    }

    /** Writes a tally where it appears in the job's output only if this attempt is the one that commits. */
    void writeTally(TaskAttemptContext context, Tally tally) throws IOException {
        Path attempt = FileOutputCommitter.getTaskAttemptPath(context, output(stage(context.getConfiguration())));
        write(new Path(attempt, "tally-" + context.getTaskAttemptID().getTaskID()), tally);
    }

    public Tally committedTally(int stage) throws IOException {
        List<FileStatus> files = list(output(stage), "tally-");
        if (files.isEmpty()) {
            throw new IOException("its output committer dropped the tasks' tallies. Use Hadoop's FileOutputCommitter.");
        }
        Tally all = new Tally();
        for (FileStatus file : files) {
            all.merge(read(file.getPath(), Tally.class));
        }
        return all;
    }

    void markFault(int stage, Position position) throws IOException {
        system.mkdirs(new Path(path(stage, "faults"), position.file() + "-" + position.offset()));
    }

    public List<Position> faults(int stage) throws IOException {
        List<Position> positions = new ArrayList<>();
        for (FileStatus mark : list(path(stage, "faults"), "")) {
            String[] parts = mark.getPath().getName().split("-", 2);
            positions.add(new Position(Integer.parseInt(parts[0]), Long.parseLong(parts[1])));
        }
        return positions;
    }

    void writeFailure(TaskAttemptContext context, String cause) throws IOException {
        write(
                new Path(
                        path(stage(context.getConfiguration()), "failures"),
                        context.getTaskAttemptID().toString()),
                cause);
    }

    public Optional<String> failure(int stage) throws IOException {
        List<FileStatus> failures = list(path(stage, "failures"), "");
        return failures.isEmpty()
                ? Optional.empty()
                : Optional.of(read(failures.get(0).getPath(), String.class));
    }

    private Path path(int stage, String name) {
        return new Path(root, stage + "/" + name);
    }

    private Path output(int stage) {
        return path(stage, "out");
    }

    private List<FileStatus> list(Path folder, String prefix) throws IOException {
        return system.exists(folder)
                ? List.of(system.listStatus(folder, path -> path.getName().startsWith(prefix)))
                : List.of();
    }

    private void write(Path path, Serializable value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(system.create(path), 1 << 16))) {
            out.writeObject(value);
        }
    }

    private <T> T read(Path path, Class<T> type) throws IOException {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try (InputStream bytes = new BufferedInputStream(system.open(path), 1 << 16);
                ObjectInputStream in = new ClassLoaderObjectInputStream(loader, bytes)) {
            return type.cast(in.readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException("A class is missing from the job's class path: " + e.getMessage(), e);
        }
    }
}
