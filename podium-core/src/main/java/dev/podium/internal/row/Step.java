package dev.podium.internal.row;

import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import java.io.Serializable;

/** One step on a batch of rows. It may fill a slot or drop rows. */
public interface Step extends Serializable {
    BatchSink open(Task task);
}
