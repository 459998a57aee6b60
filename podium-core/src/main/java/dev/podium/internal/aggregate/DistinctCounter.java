package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;

/** Takes keys that are each seen once, and turns every side key of a distinct into a 1 for its group. */
public final class DistinctCounter implements TupleSink {
    private final Aggregation plan;
    private final TupleSink out;
    private final PartialGroups groups;
    private final States one;
    private final ByteReader in = new ByteReader();

    public DistinctCounter(Aggregation plan, Task task, TupleSink out) {
        this.plan = plan;
        this.out = out;
        one = plan.layout().newState();
        groups = new PartialGroups(plan.layout(), task, new GroupTuples(plan.layout(), out));
    }

    @Override
    public void accept(Tuple tuple) {
        int side = Swar.indexOf(tuple.bytes, tuple.from, tuple.keyEnd, CompositeKey.SIDE);
        int register =
                side < tuple.keyEnd ? (int) in.reset(tuple.bytes, side + 1).varint() : -1;
        if (register < 0 || plan.inputs().get(register).use() != Aggregation.Use.DISTINCT) {
            out.accept(tuple);
            return;
        }
        int number = plan.layout().register(register) + 1;
        one.words[number] = 1;
        groups.accept(tuple.bytes, tuple.from, side, one, 0);
        one.words[number] = 0;
    }

    @Override
    public void finish() {
        groups.finish();
    }
}
