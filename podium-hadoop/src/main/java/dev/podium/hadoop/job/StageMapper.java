package dev.podium.hadoop.job;

import static java.util.Objects.requireNonNull;

import dev.podium.hadoop.fs.HadoopVolume;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.exchange.GroupPartitioner;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.read.LineNumbers;
import dev.podium.internal.read.OpenRange;
import dev.podium.internal.read.Range;
import dev.podium.internal.read.RangeScanner;
import dev.podium.internal.read.Table;
import dev.podium.internal.storage.Content;
import dev.podium.internal.storage.Source;
import dev.podium.internal.tuple.TupleSink;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

/**
 * Runs the map side of a stage. It combines groups and cuts to the top K as it goes, so most of its output comes at
 * cleanup: for a ranking, each {@code --per} group's worst candidate first.
 */
public final class StageMapper extends Mapper<NullWritable, Work, TupleKey, BytesWritable> {
    private final TupleKey key = new TupleKey();
    private final BytesWritable value = new BytesWritable();
    private final Pages pages = new Pages();
    private @Nullable Attempt attempt;
    private @Nullable RangeScanner scanner;
    private @Nullable TupleSink mapped;

    /** Unlike the inherited one, it does not clean up after a failure, which would emit partial groups. */
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        Attempt.run(context, started -> {
            attempt = started;
            while (context.nextKeyValue()) {
                map(context.getCurrentKey(), context.getCurrentValue(), context);
            }
            cleanup(context);
        });
    }

    @Override
    protected void map(NullWritable nothing, Work work, Context context) {
        Attempt current = requireNonNull(attempt);
        Range range = work.range();
        if (range == null) {
            mapped = mapped != null ? mapped : current.stage.map(current.task, shuffle(current, context));
            pages.of(work.page()).drainTo(mapped);
        } else if (!current.task.halt.isPastFault(range.file(), range.from())) {
            scan(current, range, context);
        }
    }

    private void scan(Attempt current, Range range, Context context) {
        Flow flow = current.spec.flow();
        Table table = flow.tables().get(range.file());
        RunSpec.StoredFile file = requireNonNull(current.spec.files().get(range.file()));
        Source source = new HadoopVolume(context.getConfiguration()).reopen(table.name(), file.uri(), file.size());
        Content content = Content.open(source, table.encoding());
        scanner =
                scanner != null ? scanner : flow.feedOf(range.file()).scanner(current.task, shuffle(current, context));
        Counter read = context.getCounter(ScanCounter.BYTES_READ);
        try (OpenRange open = new OpenRange(table, range, content, new LineNumbers(content), Long.MAX_VALUE, bytes -> {
            read.increment(bytes);
            context.progress();
        })) {
            scanner.scan(open);
        }
    }

    @Override
    protected void cleanup(Context context) {
        if (scanner != null) {
            scanner.finish();
        }
        if (mapped != null) {
            mapped.finish();
        }
    }

    private TupleSink shuffle(Attempt current, Context context) {
        if (current.stage.combines() == null) {
            return tuple -> {
                value.set(tuple.bytes, tuple.keyEnd, tuple.end - tuple.keyEnd);
                Attempt.write(context, key.set(tuple.bytes, tuple.from, tuple.groupEnd, tuple.keyEnd), value);
            };
        }
        ByteBuf number = new ByteBuf();
        return new GroupPartitioner(current.partitions, current.task.hash.next(), current.pool, (partition, page) -> {
            number.size = 0;
            Ordered.putCount(partition, number);
            Attempt.write(
                    context,
                    key.set(number.bytes, 0, number.size, number.size),
                    new BytesWritable(page.bytes, page.size));
            current.pool.recycle(page);
        });
    }

    /** For the progress line only. */
    public enum ScanCounter {
        BYTES_READ
    }
}
