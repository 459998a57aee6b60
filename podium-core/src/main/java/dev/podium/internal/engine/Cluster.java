package dev.podium.internal.engine;

import dev.podium.error.BadQueryException;
import dev.podium.internal.storage.ScratchFolder;
import dev.podium.internal.storage.Volume;
import java.util.ServiceLoader;

/** What podium-hadoop provides, through {@link ServiceLoader}, so that a local run loads nothing of Hadoop. */
public interface Cluster {
    Engine engine(Settings settings);

    Volume volume(Settings settings);

    ScratchFolder scratch(Settings settings);

    static Cluster load() {
        return ServiceLoader.load(Cluster.class)
                .findFirst()
                .orElseThrow(() -> new BadQueryException(
                        "The Hadoop engine and Hadoop's URIs need podium-hadoop on the class path."));
    }
}
