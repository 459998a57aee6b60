package dev.podium.internal.rank;

import dev.podium.internal.aggregate.KeyRecipe;
import dev.podium.internal.row.Ending;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.List;

/**
 * The ending that ranks single rows.
 *
 * @param per how the {@code --per} keys are made
 * @param by the column of numbers
 * @param shown the slots to print behind the {@code --per} keys
 */
public record RowRanking(Cutoff cutoff, KeyRecipe per, int by, List<Integer> shown) implements Ending {
    @Override
    public BatchSink open(Task task, TupleSink out) {
        return new RowRanker(this, task, out);
    }
}
