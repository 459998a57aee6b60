package dev.podium.internal.engine;

import dev.podium.internal.flow.Flow;
import dev.podium.internal.read.Range;
import java.util.List;

/** Runs flows. */
public interface Engine {
    /** Returns its name, for {@code --explain}. */
    String describe();

    /** Returns whether its tasks are in other processes or may run again, so that streams must first be stored. */
    boolean isDistributed();

    /** Returns the size of range that suits this many bytes of input. */
    long splitBytes(long total);

    /** Returns the memory that lookups may take together. */
    long lookupMemory();

    /** Runs every stage, or stops early at a fault. The lookups that are in memory have been loaded. */
    Outcome run(Flow flow, Inputs inputs, List<Range> ranges);
}
