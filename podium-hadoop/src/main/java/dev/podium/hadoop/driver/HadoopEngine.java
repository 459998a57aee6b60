package dev.podium.hadoop.driver;

import dev.podium.error.BadQueryException;
import dev.podium.hadoop.fs.HadoopFailures;
import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.engine.Outcome;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.read.Range;
import dev.podium.internal.storage.ScratchFolder;
import java.io.IOException;
import java.io.NotSerializableException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Runs a flow as a chain of MapReduce jobs. */
final class HadoopEngine implements Engine {
    private static final long CLUSTER_SPLIT = 256 << 20;
    private static final long SMALLEST_SPLIT = 8 << 20;
    private static final long LARGEST_SPLIT = 2L << 30;

    /** Every map task gets a copy of the lookups, in a container with about 800 MB of heap by default. */
    private static final long LOOKUP_MEMORY = 128 << 20;

    private final Settings settings;
    private final Configuration configuration;

    HadoopEngine(Settings settings, Configuration configuration) {
        this.settings = settings;
        this.configuration = configuration;
        // Only tasks read this one, where a wrong value would fail a job.
        settings.number(Settings.TASK_MEMORY, 0);
    }

    @Override
    public String describe() {
        return Configurations.isInProcess(configuration) ? "hadoop, on the LocalJobRunner" : "hadoop, on YARN";
    }

    @Override
    public boolean isDistributed() {
        return true;
    }

    /** The larger a split, the more its mapper combines, so in this process there is one for each thread. */
    @Override
    public long splitBytes(long total) {
        long even = Math.max(SMALLEST_SPLIT, Math.min(LARGEST_SPLIT, total / Configurations.taskThreads(settings) + 1));
        long fallback = Configurations.isInProcess(configuration) ? even : CLUSTER_SPLIT;
        return settings.number(FileInputFormat.SPLIT_MAXSIZE, fallback);
    }

    @Override
    public long lookupMemory() {
        int copies = Configurations.isInProcess(configuration) ? Configurations.taskThreads(settings) + 1 : 1;
        return Math.min(LOOKUP_MEMORY, settings.memory() / 4 / copies);
    }

    @Override
    public Outcome run(Flow flow, Inputs inputs, List<Range> ranges) {
        ScratchFolder scratch = HadoopCluster.scratch(settings, configuration);
        Outcome outcome = null;
        try {
            long split = settings.number(Settings.SPLIT_BYTES, splitBytes(inputs.storedBytes(ranges)));
            outcome =
                    new JobChain(settings, new Configuration(configuration), scratch, flow).run(inputs, ranges, split);
            return outcome;
        } catch (NotSerializableException e) {
            throw new BadQueryException(
                    "A key function must be serialisable to run on Hadoop, but it holds a " + e.getMessage() + ".");
        } catch (IOException | IllegalArgumentException e) {
            throw HadoopFailures.of("Cannot run on Hadoop", e);
        } finally {
            if (outcome == null) {
                scratch.close();
            }
        }
    }
}
