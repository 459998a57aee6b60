package dev.podium.internal.exchange;

import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;

/** Where the threads of one stage leave their tuples, to be read once all writers have finished. */
public interface Exchange extends AutoCloseable {
    TupleSink writer(Task task);

    PageStore store();

    @Override
    void close();
}
