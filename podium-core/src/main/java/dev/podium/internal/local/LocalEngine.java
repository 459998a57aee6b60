package dev.podium.internal.local;

import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.read.Range;
import java.util.List;

/** Runs flows on threads of this process. */
public final class LocalEngine implements Engine {
    private static final long SMALLEST_RANGE = 1 << 20;
    private static final long LARGEST_RANGE = 16 << 20;

    private final Settings settings;

    public LocalEngine(Settings settings) {
        this.settings = settings;
    }

    @Override
    public String describe() {
        return "local";
    }

    @Override
    public boolean isDistributed() {
        return false;
    }

    @Override
    public long splitBytes(long total) {
        // A small input is done before the JIT compiler is, which needs a core of its own.
        return total < 4 * SMALLEST_RANGE
                ? 4 * SMALLEST_RANGE
                : Math.max(SMALLEST_RANGE, Math.min(LARGEST_RANGE, total / 16 / settings.threads()));
    }

    @Override
    public long lookupMemory() {
        return settings.memory() / 4;
    }

    @Override
    public Outcome run(Flow flow, Inputs inputs, List<Range> ranges) {
        LocalRun run = new LocalRun(flow, inputs, ranges, settings);
        try {
            run.shuffleAll();
            return run;
        } catch (RuntimeException | Error e) {
            run.close();
            throw e;
        }
    }
}
