package dev.podium.internal.run;

import dev.podium.internal.engine.Cluster;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.storage.LocalVolume;
import dev.podium.internal.storage.PendingOutput;
import dev.podium.internal.storage.Source;
import dev.podium.internal.storage.Volume;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends a URI to Hadoop's file systems, and any other location to the local one. */
public final class Volumes implements Volume {
    private final Settings settings;
    private final Volume local;
    private @Nullable Volume remote;

    public Volumes(Path directory, Settings settings) {
        this.settings = settings;
        local = new LocalVolume(directory);
    }

    @Override
    public List<Source> list(InputSpec input) {
        boolean mayBeUri = input.kind() == InputSpec.Kind.PATTERN || input.kind() == InputSpec.Kind.RESULT;
        return (mayBeUri ? of(input.location()) : local).list(input);
    }

    @Override
    public PendingOutput create(String location) {
        return of(location).create(location);
    }

    private Volume of(String location) {
        if (location.indexOf(":/") < 2 || !location.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+:/.*")) {
            return local;
        }
        if (remote == null) {
            remote = Cluster.load().volume(settings);
        }
        return remote;
    }
}
