package dev.podium.internal.row;

import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the rows that meet a condition.
 *
 * @param split if set, any piece of the cell may meet it
 * @param number the value, if it is to be compared as a number
 */
public record Filter(
        int slot,
        @Nullable Call split,
        Comparison comparison,
        String value,
        @Nullable BigDecimal number,
        NumberColumn column)
        implements Step {
    @Override
    public BatchSink open(Task task) {
        return number != null && comparison.isOrder() && split == null
                ? new NumberFilter(this, number)
                : new FilterSink(this, task);
    }
}
