package dev.podium.internal.aggregate;

import dev.podium.internal.row.Ending;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.io.Serializable;
import java.util.List;

/**
 * The ending that groups rows.
 *
 * @param inputs what goes into each register of the layout
 */
public record Aggregation(KeyRecipe keys, StateLayout layout, List<Input> inputs) implements Ending {
    /** How a register is fed. */
    public enum Use {
        /** With a column of numbers. */
        NUMBERS,
        /** The same, and the sum over all rows is tallied too. */
        NUMBERS_AND_MEAN,
        /** Each text of a slot makes a side key. The register counts the rows that have one, and later the keys. */
        DISTINCT,
        /** Each number makes a side key. The register counts the rows that have one, and later gets the median. */
        MEDIAN
    }

    /** A slot for {@link Use#DISTINCT}, and otherwise a column of numbers. */
    public record Input(Use use, int column) implements Serializable {}

    public boolean uses(Use use) {
        for (Input input : inputs) {
            if (input.use() == use) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether {@link #ofPairs} can stand in for this. */
    public boolean isOneDistinct() {
        return inputs.size() == 1 && uses(Use.DISTINCT) && !keys.parts().isEmpty();
    }

    /** Returns the aggregation that counts the pairs for a {@link PairCounter}. */
    public Aggregation ofPairs() {
        return new Aggregation(
                keys.withLastPart(inputs.get(0).column()), new StateLayout(layout.rowsOnce > 0, List.of()), List.of());
    }

    @Override
    public BatchSink open(Task task, TupleSink out) {
        GroupSink groups = new GroupTuples(layout, out);
        if (!keys.changesNothing()) {
            groups = new FinalKeys(keys, layout, task, new PartialGroups(layout, task, groups));
        }
        TupleSink shortcut = keys.changesNothing() ? out.shortcut() : null;
        return new RowGrouper(this, task, groups, shortcut == null ? groups : new GroupTuples(layout, shortcut));
    }
}
