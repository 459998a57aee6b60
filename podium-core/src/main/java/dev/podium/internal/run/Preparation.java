package dev.podium.internal.run;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bind.Binding;
import dev.podium.internal.bind.Catalog;
import dev.podium.internal.bind.Checks;
import dev.podium.internal.bind.Compiled;
import dev.podium.internal.bind.Explanation;
import dev.podium.internal.bind.FlowBuilder;
import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.join.Lookup;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.storage.TempFile;
import dev.podium.internal.storage.Volume;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A query whose files are listed and bound. It owns the copies of any streams that have to be read twice. */
public final class Preparation implements AutoCloseable {
    /** The most memory that a byte of a lookup file can come to take. */
    private static final int LOOKUP_GROWTH = 20;

    final Plan plan;
    final Settings settings;
    final Engine engine;
    private final Volume volume;
    private final List<TempFile.Spooled> copies = new ArrayList<>();
    private @Nullable Catalog catalog;
    private @Nullable Binding binding;

    public Preparation(Plan plan, Settings settings, Engine engine, Volume volume) {
        this.volume = volume;
        this.plan = plan;
        this.settings = settings;
        this.engine = engine;
    }

    Catalog catalog() {
        return requireNonNull(catalog);
    }

    Binding binding() {
        return requireNonNull(binding);
    }

    /** Looks at the files, and returns what {@code --explain} prints. */
    public String explain() {
        bind(false);
        Compiled compiled = FlowBuilder.build(binding(), plannedShuffles());
        return Explanation.of(binding(), compiled, engine.describe(), engine.isDistributed() ? "job" : "stage");
    }

    void bind(boolean toRun) {
        Checks.options(plan);
        Workers workers = new Workers(settings.threads(), new Halt());
        workers.run(1, new IntConsumer() {
            @Override
            public void accept(int worker) {
                catalog = new Catalog(plan, volume);
                if (toRun) {
                    copyStreams();
                }
                binding = new Binding(plan, catalog(), StopWordList.of(plan, volume), workers);
            }
        });
    }

    private void copyStreams() {
        Catalog files = catalog();
        boolean rereads = engine.isDistributed() || joinSetting().equals("reduce");
        boolean mayHaveQuotes = !plan.get(Option.WORDS) || plan.has(Option.COLUMN);
        long lookupBytes = 0;
        for (int file = 0; file < files.size(); file++) {
            boolean lookup = files.feed(file) != files.inputFeed();
            if (lookup && files.source(file).size() < 0) {
                copy(file);
            }
            // A wrong guess at a range's start makes the run start again, and a large lookup delays line numbers.
            lookupBytes += lookup ? files.source(file).size() : 0;
            rereads |= lookup
                    ? !files.content(file).seekable()
                    : files.source(file).size() >= 0 && mayHaveQuotes;
        }
        rereads |= lookupBytes * LOOKUP_GROWTH + (long) files.inputFeed() * settings.threads() * Lookup.PAGE
                > engine.lookupMemory();
        for (int file = 0; file < files.size() && rereads; file++) {
            if (files.source(file).size() < 0) {
                copy(file);
            }
        }
    }

    private void copy(int file) {
        TempFile.Spooled copy = TempFile.spool(catalog().source(file), settings.tempDir());
        synchronized (copies) {
            copies.add(copy);
        }
        catalog().replace(file, copy);
    }

    String joinSetting() {
        String choice = settings.properties().getOrDefault(Settings.JOIN, "auto");
        if (!List.of("auto", "map", "reduce").contains(choice)) {
            throw new BadQueryException("-D " + Settings.JOIN + " takes auto, map or reduce, not \"" + choice + "\".");
        }
        return choice;
    }

    /** Returns the joins whose lookups are not worth trying to load. */
    BitSet plannedShuffles() {
        BitSet shuffled = new BitSet();
        for (int join = 0; join < catalog().inputFeed(); join++) {
            boolean large = catalog().bytes(join) > engine.lookupMemory();
            shuffled.set(join, joinSetting().equals("reduce") || (joinSetting().equals("auto") && large));
        }
        return shuffled;
    }

    @Override
    public void close() {
        synchronized (copies) {
            for (TempFile.Spooled copy : copies) {
                copy.close();
            }
        }
    }
}
