package dev.podium.hadoop.driver;

import dev.podium.hadoop.fs.HadoopScratch;
import dev.podium.hadoop.fs.HadoopVolume;
import dev.podium.hadoop.fs.LinkedScratch;
import dev.podium.internal.engine.Cluster;
import dev.podium.internal.engine.Engine;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.storage.ScratchFolder;
import dev.podium.internal.storage.Volume;
import org.apache.hadoop.conf.Configuration;

/** The entry point that podium-core finds on the class path. */
public final class HadoopCluster implements Cluster {
    @Override
    public Engine engine(Settings settings) {
        return new HadoopEngine(settings, Configurations.load(settings));
    }

    @Override
    public Volume volume(Settings settings) {
        return new HadoopVolume(Configurations.load(settings));
    }

    @Override
    public ScratchFolder scratch(Settings settings) {
        return scratch(settings, Configurations.load(settings));
    }

    static ScratchFolder scratch(Settings settings, Configuration configuration) {
        return Configurations.isInProcess(configuration)
                ? LinkedScratch.in(settings.tempDir().toAbsolutePath())
                : new HadoopScratch(configuration);
    }
}
