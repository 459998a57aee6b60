package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;

/** Takes keys that are each seen once, and turns every side key of a distinct into a 1 for its group. */
public final class DistinctCounter implements GroupSink {
    private final Aggregation plan;
    private final GroupSink out;
    private final PartialGroups groups;
    private final States one;
    private final ByteReader in = new ByteReader();

    public DistinctCounter(Aggregation plan, Task task, TupleSink out) {
        this.plan = plan;
        this.out = new GroupTuples(plan.layout(), out);
        one = plan.layout().newState();
        groups = new PartialGroups(plan.layout(), task, this.out);
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        int side = Swar.indexOf(key, from, to, CompositeKey.SIDE);
        int register = side < to ? (int) in.reset(key, side + 1).varint() : -1;
        if (register < 0 || plan.inputs().get(register).use() != Aggregation.Use.DISTINCT) {
            out.accept(key, from, to, states, at);
            return;
        }
        int number = plan.layout().register(register) + 1;
        one.words[number] = 1;
        groups.accept(key, from, side, one, 0);
        one.words[number] = 0;
    }

    @Override
    public void finish() {
        groups.finish();
    }
}
