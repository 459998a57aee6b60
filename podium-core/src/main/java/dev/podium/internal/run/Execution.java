package dev.podium.internal.run;

import dev.podium.internal.bind.Compiled;
import dev.podium.internal.bind.FlowBuilder;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.local.LookupLoader;
import dev.podium.internal.rank.RowDecoder;
import dev.podium.internal.storage.Content;
import dev.podium.internal.task.Tally;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.write.Heading;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a prepared query, and gives its rows. Every fault in the data is found before the first row. */
public final class Execution implements AutoCloseable {
    private final Preparation prepared;
    private final Compiled compiled;
    private final Messages messages;
    private final Tally lookups;
    private final Outcome outcome;
    private final RowDecoder decoder;

    private Execution(Preparation prepared, Compiled compiled, Messages messages, Tally lookups, Outcome outcome) {
        this.prepared = prepared;
        this.compiled = compiled;
        this.messages = messages;
        this.lookups = lookups;
        this.outcome = outcome;
        decoder = new RowDecoder(compiled.heading().columns(), compiled.shareColumn());
    }

    public static Execution start(Preparation prepared) {
        AutoCloseable open = prepared;
        try {
            prepared.bind(true);
            Execution execution = run(prepared);
            open = execution;
            execution.messages.throwIfFailed(execution.tally());
            return execution;
        } catch (RuntimeException | Error e) {
            try {
                open.close();
            } catch (Exception suppressed) {
                e.addSuppressed(suppressed);
            }
            throw e;
        }
    }

    private static Execution run(Preparation prepared) {
        List<Content> contents = new ArrayList<>();
        for (int file = 0; file < prepared.catalog().size(); file++) {
            contents.add(prepared.catalog().content(file));
        }
        Inputs inputs = Inputs.of(contents);
        RangePlan ranges = new RangePlan(inputs, prepared.engine, prepared.settings);
        BitSet shuffled = prepared.plannedShuffles();
        Compiled compiled;
        Tally lookups;
        do {
            compiled = FlowBuilder.build(prepared.binding(), shuffled);
            lookups = loadLookups(prepared, compiled.flow(), inputs, ranges, shuffled);
        } while (lookups == null);
        Flow flow = compiled.flow();
        Outcome outcome = Outcome.stopped(new Tally());
        while (lookups.stop() == null) {
            outcome = prepared.engine.run(flow, inputs, ranges.of(flow, -1));
            if (!ranges.mustRedo(outcome.tally())) {
                break;
            }
            outcome.close();
            prepared.settings.say("a range started inside a quoted cell: reading again from true boundaries");
        }
        return new Execution(
                prepared,
                compiled,
                new Messages(prepared.plan, prepared.catalog(), compiled, inputs),
                lookups,
                outcome);
    }

    /** Returns the tally of the lookups in memory, or null after marking one that does not fit as shuffled. */
    private static @Nullable Tally loadLookups(
            Preparation prepared, Flow flow, Inputs inputs, RangePlan ranges, BitSet shuffled) {
        Tally tally = new Tally();
        long room = prepared.joinSetting().equals("map") ? Long.MAX_VALUE : prepared.engine.lookupMemory();
        for (int join = shuffled.nextClearBit(0);
                join < flow.feeds().size() - 1 && tally.stop() == null;
                join = shuffled.nextClearBit(join + 1)) {
            LookupLoader loader;
            Tally loaded;
            do {
                loader = new LookupLoader(flow, prepared.settings, room);
                loaded = loader.load(flow.feeds().get(join), inputs, ranges.of(flow, join));
            } while (!loader.overflowed() && ranges.mustRedo(loaded));
            ranges.guessAgain();
            if (loader.overflowed()) {
                shuffled.set(join);
                return null;
            }
            room -= loader.bytes();
            tally.merge(loaded);
        }
        return tally;
    }

    private Tally tally() {
        Tally all = new Tally();
        all.merge(lookups);
        all.merge(outcome.tally());
        return all;
    }

    public Heading heading() {
        return compiled.heading();
    }

    /** Returns the next row, which is valid until the next call, or null. */
    public @Nullable Pieces next() {
        Tuple tuple = outcome.next();
        return tuple == null ? null : decoder.decode(tuple);
    }

    /** Passes over the remaining rows, since the notes count them, and returns the notes. */
    public List<String> notes() {
        Tuple tuple = outcome.next();
        while (tuple != null) {
            tuple = outcome.next();
        }
        return messages.notes(tally());
    }

    @Override
    public void close() {
        try (prepared) {
            outcome.close();
        }
    }
}
