package dev.podium.hadoop.job;

import dev.podium.internal.read.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileRecordReader;
import org.jspecify.annotations.Nullable;

/** Gives mappers the ranges that the driver planned, and the previous job's output. */
public final class WorkInputFormat extends InputFormat<NullWritable, Work> {
    private static final long PAGES_PER_SPLIT = 256 << 20;

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        RunFolder folder = RunFolder.of(context.getConfiguration());
        int stage = RunFolder.stage(context.getConfiguration());
        List<InputSplit> splits = new ArrayList<>(folder.readSplits(stage));
        for (FileStatus part : stage == 0 ? List.<FileStatus>of() : folder.parts(stage - 1)) {
            for (long from = 0; from < part.getLen(); from += PAGES_PER_SPLIT) {
                splits.add(new FileSplit(
                        part.getPath(), from, Math.min(PAGES_PER_SPLIT, part.getLen() - from), new String[0]));
            }
        }
        return splits;
    }

    @Override
    public RecordReader<NullWritable, Work> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new Reader(split instanceof RangeSplit ranges ? ranges.ranges() : List.of());
    }

    private static final class Reader extends RecordReader<NullWritable, Work> {
        private final List<Range> ranges;
        private final Work work = new Work();
        private @Nullable SequenceFileRecordReader<NullWritable, BytesWritable> pages;
        private int next;

        Reader(List<Range> ranges) {
            this.ranges = ranges;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
            if (split instanceof FileSplit) {
                pages = new SequenceFileRecordReader<>();
                pages.initialize(split, context);
            }
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            if (next < ranges.size()) {
                work.set(ranges.get(next++));
                return true;
            }
            if (pages == null || !pages.nextKeyValue()) {
                return false;
            }
            work.set(pages.getCurrentValue());
            return true;
        }

        @Override
        public NullWritable getCurrentKey() {
            return NullWritable.get();
        }

        @Override
        public Work getCurrentValue() {
            return work;
        }

        @Override
        public float getProgress() throws IOException {
            return pages != null ? pages.getProgress() : Math.max(0, next - 1f) / Math.max(1, ranges.size());
        }

        @Override
        public void close() throws IOException {
            if (pages != null) {
                pages.close();
            }
        }
    }
}
