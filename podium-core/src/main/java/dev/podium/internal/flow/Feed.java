package dev.podium.internal.flow;

import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.read.RangeScanner;
import dev.podium.internal.row.RowProgram;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where the rows of one lookup, or of all INPUTs, go.
 *
 * @param stage the stage that shuffles their tuples, or {@link #IN_MEMORY}
 * @param join the join, if this is a lookup
 */
public record Feed(RowProgram program, int stage, @Nullable JoinPlan join) implements Serializable {
    public static final int IN_MEMORY = -1;

    public RangeScanner scanner(Task task, TupleSink out) {
        return new RangeScanner(task, program.slots(), program.open(task, out));
    }
}
