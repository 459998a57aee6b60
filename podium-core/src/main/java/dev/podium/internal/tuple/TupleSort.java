package dev.podium.internal.tuple;

/** Sorts any number of tuples by key in bounded memory, again and again. An instance belongs to one thread. */
public interface TupleSort {
    void add(Tuple tuple);

    /** Gives the tuples to a sink in order, without finishing it, and is then empty. */
    void drainTo(TupleSink out);
}
