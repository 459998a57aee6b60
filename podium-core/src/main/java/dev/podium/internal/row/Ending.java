package dev.podium.internal.row;

import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.io.Serializable;

/** What becomes of the rows that pass every step. */
public interface Ending extends Serializable {
    BatchSink open(Task task, TupleSink out);
}
