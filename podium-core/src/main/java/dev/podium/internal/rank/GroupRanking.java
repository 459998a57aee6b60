package dev.podium.internal.rank;

import dev.podium.internal.aggregate.FinalKeys;
import dev.podium.internal.aggregate.GroupSink;
import dev.podium.internal.aggregate.KeyRecipe;
import dev.podium.internal.aggregate.Measure;
import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.aggregate.TupleGroups;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How final groups are ranked. Their key is the {@code --per} keys, the other keys, and then shown lookup columns.
 *
 * @param recipe if the groups come with raw keys, how to make the final ones
 * @param sortedKeys the parts of the key that are not merely shown
 * @param cells each output column but the rank
 */
public record GroupRanking(
        Cutoff cutoff,
        StateLayout layout,
        @Nullable KeyRecipe recipe,
        int keyParts,
        int sortedKeys,
        Measure by,
        long minCount,
        List<Cell> cells)
        implements Serializable {
    /** A measure, or else a part of the key. */
    public record Cell(@Nullable Measure measure, int keyPart) implements Serializable {
        public boolean isShare() {
            return measure != null && measure.kind() == Measure.Kind.SHARE;
        }
    }

    public TupleSink open(Task task, TupleSink out) {
        GroupSink ranker = new GroupRanker(this, task, out);
        return new TupleGroups(layout, recipe == null ? ranker : new FinalKeys(recipe, layout, task, ranker));
    }
}
