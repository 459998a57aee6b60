package dev.podium.internal.storage;

import dev.podium.internal.plan.InputSpec;
import java.util.List;

/** A family of file systems: the local one, or all that Hadoop knows. */
public interface Volume {
    /** Returns the files that an input stands for, in input order. */
    List<Source> list(InputSpec input);

    /** Starts an output file, and fails now if it could not be finished later. */
    PendingOutput create(String location);
}
