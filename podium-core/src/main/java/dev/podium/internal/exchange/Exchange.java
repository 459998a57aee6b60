package dev.podium.internal.exchange;

import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.function.IntConsumer;

/** Where the threads of one stage leave their tuples. Once all writers have finished, each partition is read once. */
public interface Exchange extends AutoCloseable {
    int partitions();

    /** Returns the bytes of tuples in a partition. */
    long bytes(int partition);

    TupleSink writer(Task task);

    /** Returns one thread's way to send a partition, by its number, to a sink. */
    IntConsumer reader(Task task, TupleSink out);

    @Override
    void close();
}
