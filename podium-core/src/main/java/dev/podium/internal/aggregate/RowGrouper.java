package dev.podium.internal.aggregate;

import org.jspecify.annotations.Nullable;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;

/** Adds batches of rows to the states of their raw keys. */
final class RowGrouper implements BatchSink {
    private final Aggregation plan;
    private final StateLayout layout;
    private final Tally tally;
    private final CompositeKey rawKey;
    private final PartialGroups groups;
    private final PartialGroups sides;
private final @Nullable NumberedGroups numbered;
    private final int[] places = new int[Batch.CAPACITY];

    /** The state of all rows together. */
    private final States overall;

    
    private final Cells sideKeys = new Cells();
    private final int[] sidePlaces = new int[Batch.CAPACITY];
    private final ByteBuf sideBytes = new ByteBuf();
    private final Decimal number = new Decimal();

    RowGrouper(Aggregation plan, Task task, GroupSink out) {
        this.plan = plan;
        layout = plan.layout();
        tally = task.tally;
        rawKey = plan.keys().rawKey();
        groups = new PartialGroups(layout, task, out);
        sides = new PartialGroups(layout, task, out);
        overall = layout.newState();
numbered = NumberedGroups.suit(plan) ? new NumberedGroups(plan, task, groups, out) : null;
    }

    @Override
    public void accept(Batch batch) {
        Cells keys = rawKey.of(batch);
        for (int i = 0; i < plan.inputs().size(); i++) {
            Aggregation.Input input = plan.inputs().get(i);
            if (input.use() == Aggregation.Use.NUMBERS_AND_MEAN) {
                Sums.addTotal(overall, layout.register(i), batch.numbers(input.column()), batch.size);
            }
        }
        if (numbered == null || !numbered.add(batch, keys)) {
            addToStates(batch, keys);
        }
    }

    private void addToStates(Batch batch, Cells keys) {
        States states = groups.beginRows(batch.data.bytes, keys, batch.size, places);
        for (int i = 0; i < plan.inputs().size(); i++) {
            Aggregation.Input input = plan.inputs().get(i);
            if (input.use() == Aggregation.Use.DISTINCT || input.use() == Aggregation.Use.MEDIAN) {
                addSideKeys(batch, keys, states.words, i, input);
                continue;
            }
            Numbers values = batch.numbers(input.column());
            layout.accumulator(i).addAll(states, places, layout.register(i), values, batch.size);
            
        }
        groups.endRows(batch.data.bytes, keys, batch.size);
    }

    private void addSideKeys(Batch batch, Cells keys, long[] words, int register, Aggregation.Input input) {
        int offset = layout.register(register);
        boolean distinct = input.use() == Aggregation.Use.DISTINCT;
        int count = 0;
        sideBytes.size = 0;
        for (int row = 0; row < batch.size; row++) {
            int start = sideBytes.size;
            sideBytes.add(batch.data.bytes, keys.from[row], keys.to[row]);
            sideBytes.add(CompositeKey.SIDE);
            Varint.put(sideBytes, register);
            if (distinct ? addText(batch, input.column(), row) : addNumber(batch, input.column(), row)) {
                words[places[row] + offset] += Register.ONE_VALUE;
                sideKeys.set(count++, start, sideBytes.size);
            }
        }
        sides.beginRows(sideBytes.bytes, sideKeys, count, sidePlaces);
        sides.endRows(sideBytes.bytes, sideKeys, count);
    }

    private boolean addText(Batch batch, int slot, int row) {
        Cells cells = batch.cells[slot];
        sideBytes.add(batch.data.bytes, cells.from[row], cells.to[row]);
        return cells.from[row] < cells.to[row];
    }

    private boolean addNumber(Batch batch, int column, int row) {
        if (!batch.numbers(column).get(row, number)) {
            return false;
        }
        Medians.writeValue(number, sideBytes);
        return true;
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
        if (numbered != null) { numbered.drain(); }
sides.flush();
        groups.finish();
    }
}
