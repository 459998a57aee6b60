package dev.podium.hadoop.driver;

import dev.podium.hadoop.fs.HadoopFailures;
import dev.podium.hadoop.job.Pages;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.storage.ScratchFolder;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Tally;
import dev.podium.internal.tuple.MergeCursor;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.jspecify.annotations.Nullable;

/** The last job's output. Each group went through one reducer, so merging the parts by group restores the order. */
final class JobOutcome implements Outcome {
    private final Tally tally;
    private final ScratchFolder scratch;
    private final List<Part> parts = new ArrayList<>();
    private final TupleCursor merged;

    JobOutcome(List<FileStatus> files, Configuration configuration, Tally tally, ScratchFolder scratch) {
        this.tally = tally;
        this.scratch = scratch;
        for (FileStatus file : files) {
            parts.add(new Part(file.getPath(), configuration));
        }
        merged = MergeCursor.of(parts);
    }

    @Override
    public @Nullable Tuple next() {
        return merged.next();
    }

    @Override
    public Tally tally() {
        return tally;
    }

    @Override
    public void close() {
        for (Part part : parts) {
            HadoopFailures.cleanUp(part);
        }
        scratch.close();
    }

    private static final class Part implements TupleCursor, Closeable {
        private final Path path;
        private final Configuration configuration;
        private final BytesWritable value = new BytesWritable();
        private final Pages page = new Pages();
        private SequenceFile.@Nullable Reader reader;

        Part(Path path, Configuration configuration) {
            this.path = path;
            this.configuration = configuration;
        }

        @Override
        public @Nullable Tuple next() {
            Tuple tuple = page.next();
            return tuple != null ? tuple : turnPage();
        }

        private @Nullable Tuple turnPage() {
            new Halt().check();
            try {
                reader = reader != null
                        ? reader
                        : new SequenceFile.Reader(configuration, SequenceFile.Reader.file(path));
                return reader.next(NullWritable.get(), value) ? page.of(value).next() : null;
            } catch (IOException e) {
                throw HadoopFailures.of("Cannot read the last job's output", e);
            }
        }

        @Override
        public void close() throws IOException {
            if (reader != null) {
                reader.close();
            }
        }
    }
}
