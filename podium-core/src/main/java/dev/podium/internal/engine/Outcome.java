package dev.podium.internal.engine;

import dev.podium.internal.task.Tally;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import org.jspecify.annotations.Nullable;

/** The tuples of the last stage, in order, unless the tally has a fault that stopped the run. */
public interface Outcome extends TupleCursor, AutoCloseable {
    /** Returns the tally, which is complete once all tuples have been taken. */
    Tally tally();

    @Override
    void close();

    static Outcome stopped(Tally tally) {
        return new Outcome() {
            @Override
            public Tally tally() {
                return tally;
            }

            @Override
            public @Nullable Tuple next() {
                return null;
            }

            @Override
            public void close() {}
        };
    }
}
