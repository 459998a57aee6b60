package dev.podium.internal.local;

import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.read.OpenRange;
import dev.podium.internal.read.Range;
import dev.podium.internal.read.RangeScanner;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads ranges on several threads. Each takes the next range, and when none is left, helps with a stream. */
final class Scan {
    private final Flow flow;
    private final Inputs inputs;
    private final List<Range> ranges;
    private final Settings settings;
    private final long total;
    private final AtomicLong done = new AtomicLong();
    private final List<OpenRange> streams = new ArrayList<>();
    private int next;

    Scan(Flow flow, Inputs inputs, List<Range> ranges, Settings settings) {
        this.flow = flow;
        this.inputs = inputs;
        this.ranges = ranges;
        this.settings = settings;
        total = inputs.storedBytes(ranges);
    }

    /** Returns how many of these threads could find work. */
    int useful(int threads) {
        for (Range range : ranges) {
            if (range.to() < 0) {
                return threads;
            }
        }
        return Math.max(1, Math.min(threads, ranges.size()));
    }

    /** Does one thread's part, for ranges that all belong to one feed. */
    void work(Feed feed, Task task, TupleSink out) {
        RangeScanner scanner = feed.scanner(task, out);
        for (OpenRange range = take(); range != null; range = take()) {
            try (OpenRange open = range) {
                scanner.scan(open);
            }
        }
        scanner.finish();
    }

    private synchronized @Nullable OpenRange take() {
        for (int i = streams.size() - 1; i >= 0; i--) {
            if (!streams.get(i).welcomesHelp()) {
                streams.remove(i);
            }
        }
        if (next == ranges.size()) {
            Collections.rotate(streams, 1);
            return streams.isEmpty() ? null : streams.get(0);
        }
        Range range = ranges.get(next++);
        int file = range.file();
        long block = settings.number(Settings.SPLIT_BYTES, Long.MAX_VALUE);
        OpenRange open = new OpenRange(
                flow.tables().get(file),
                range,
                inputs.contents().get(file),
                inputs.lines().get(file),
                block,
                new LongConsumer() {
                    @Override
                    public void accept(long bytes) {
                        settings.report("reading", done.addAndGet(bytes), total);
                    }
                });
        if (open.welcomesHelp()) {
            streams.add(open);
        }
        return open;
    }
}
