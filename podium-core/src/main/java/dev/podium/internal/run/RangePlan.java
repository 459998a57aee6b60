package dev.podium.internal.run;

import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.read.Boundaries;
import dev.podium.internal.read.Range;
import dev.podium.internal.read.Table;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.storage.Content;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Workers;
import java.util.ArrayList;
import java.util.List;

/** The ranges of a run. They start as guesses, and are replaced by true ones if a guess proves wrong. */
final class RangePlan {
    private final Inputs inputs;
    private final long size;
    private final int threads;

    /** The files from this one on are cut at true boundaries. */
    private int exactFrom = Integer.MAX_VALUE;

    RangePlan(Inputs inputs, Engine engine, Settings settings) {
        this.inputs = inputs;
        long total = 0;
        for (Content content : inputs.contents()) {
            total += Math.max(0, content.source().size());
        }
        size = settings.number(Settings.SPLIT_BYTES, engine.splitBytes(total));
        threads = settings.threads();
    }

    /** Returns the ranges of one feed or, for -1, of all that are shuffled. */
    List<Range> of(Flow flow, int feed) {
        List<Table> tables = new ArrayList<>();
        List<List<Range>> parts = new ArrayList<>();
        for (Table table : flow.tables()) {
            boolean wanted = feed < 0 ? flow.feedOf(table.file()).stage() != Feed.IN_MEMORY : table.feed() == feed;
            if (wanted && table.dialect().kind() != Dialect.Kind.NOTHING) {
                tables.add(table);
                parts.add(Boundaries.guessed(table, size));
            }
        }
        if (exactFrom != Integer.MAX_VALUE) {
            Workers workers = new Workers(threads, new Halt());
            workers.forEach(tables.size(), i -> {
                Table table = tables.get(i);
                if (table.file() >= exactFrom && parts.get(i).size() > 1) {
                    parts.set(i, Boundaries.exact(table, inputs.contents().get(table.file()), size, workers.halt));
                }
            });
        }
        List<Range> ranges = new ArrayList<>();
        for (List<Range> part : parts) {
            ranges.addAll(part);
        }
        return ranges;
    }

    /** Returns whether a run stopped at a wrong guess, and so is to be made again with new ranges. */
    boolean mustRedo(Tally tally) {
        Fault stop = tally.stop();
        if (stop == null || stop.severity() != Faults.Severity.MISALIGNED) {
            return false;
        }
        exactFrom = stop.position().file();
        return true;
    }

    void guessAgain() {
        exactFrom = Integer.MAX_VALUE;
    }
}
