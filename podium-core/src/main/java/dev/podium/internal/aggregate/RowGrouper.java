package dev.podium.internal.aggregate;

import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import org.jspecify.annotations.Nullable;

/** Adds batches of rows to the states of their raw keys. */
final class RowGrouper implements BatchSink {
    private final Aggregation plan;
    private final StateLayout layout;
    private final Tally tally;
    private final GroupSink out;
    private final GroupSink once;
    private final CompositeKey rawKey;
    private final PartialGroups groups;
    private final PartialGroups sides;
    private final @Nullable NumberedGroups numbered;
    private final int[] places = new int[Batch.CAPACITY];

    /** The state of all rows together. */
    private final States overall;

    /** For each register that has them. */
    private final @Nullable SideKeys[] sideKeys;

    private final Decimal number = new Decimal();

    /** What seldom repeats within a task goes to {@code once}, which may be {@code out}. */
    RowGrouper(Aggregation plan, Task task, GroupSink out, GroupSink once) {
        this.out = out;
        this.once = once;
        this.plan = plan;
        layout = plan.layout();
        tally = task.tally;
        rawKey = plan.keys().rawKey();
        groups = new PartialGroups(layout, task, out);
        sides = new PartialGroups(layout, task, out);
        overall = layout.newState();
        sideKeys = new SideKeys[plan.inputs().size()];
        for (int i = 0; i < sideKeys.length; i++) {
            Aggregation.Use use = plan.inputs().get(i).use();
            if (use == Aggregation.Use.DISTINCT || use == Aggregation.Use.MEDIAN) {
                sideKeys[i] = new SideKeys(plan, i, groups, sides, task, once);
            }
        }
        numbered = NumberedGroups.suit(plan) ? new NumberedGroups(plan, task, groups, out) : null;
    }

    @Override
    public void accept(Batch batch) {
        for (int i = 0; i < plan.inputs().size(); i++) {
            Aggregation.Input input = plan.inputs().get(i);
            if (input.use() == Aggregation.Use.NUMBERS_AND_MEAN) {
                Sums.addTotal(overall, layout.register(i), batch.numbers(input.column()), batch.size);
            }
        }
        SideKeys first = sideKeys.length > 0 ? sideKeys[0] : null;
        boolean added = numbered != null ? numbered.add(batch) : first != null && first.addAlone(batch, rawKey);
        if (!added) {
            addToStates(batch, rawKey.of(batch));
        }
    }

    private void addToStates(Batch batch, Cells keys) {
        States states = groups.beginRows(batch.data.bytes, keys, batch.size, places);
        for (int i = 0; i < sideKeys.length; i++) {
            SideKeys side = sideKeys[i];
            if (side != null) {
                side.add(batch, keys, states.words, places);
            } else {
                Numbers values = batch.numbers(plan.inputs().get(i).column());
                layout.accumulator(i).addAll(states, places, layout.register(i), values, batch.size);
            }
        }
        groups.endRows(batch.data.bytes, keys, batch.size, places);
    }

    @Override
    public void finish() {
        for (int i = 0; i < plan.inputs().size(); i++) {
            Aggregation.Input input = plan.inputs().get(i);
            if (input.use() == Aggregation.Use.NUMBERS_AND_MEAN) {
                tally.add(Tally.Count.SUMMED, input.column(), Register.values(overall, layout.register(i)));
                tally.addToSum(
                        input.column(),
                        Register.read(overall, layout.register(i), number).toBig());
            }
        }
        if (numbered != null) {
            numbered.drain();
        }
        sides.flushTo(once);
        groups.flushTo(once);
        out.finish();
        if (once != out) {
            once.finish();
        }
    }
}
