package dev.podium.internal.flow;

import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.read.Table;
import dev.podium.internal.task.Halt;
import dev.podium.internal.task.SharedFloors;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.model.KeyFunction;
import java.io.Serializable;
import java.util.List;

/**
 * All that a task needs to know of a run.
 *
 * @param tables every file, by its number
 * @param feeds the lookups, and last the INPUTs
 * @param functions the user's own, whose code the tasks need
 */
public record Flow(
        List<Table> tables,
        List<Feed> feeds,
        List<Stage> stages,
        KeyHash hash,
        boolean skipBadRows,
        List<KeyFunction> functions)
        implements Serializable {
    public Task task(long memory, Tally earlier, Halt halt) {
        return task(memory, earlier, halt, new SharedFloors());
    }

    /** Returns a task that shares floors with others. Their rows must all count, or none. */
    public Task task(long memory, Tally earlier, Halt halt, SharedFloors floors) {
        return new Task(memory, hash, skipBadRows, earlier, halt, floors);
    }

    public Feed feedOf(int file) {
        return feeds.get(tables.get(file).feed());
    }
}
