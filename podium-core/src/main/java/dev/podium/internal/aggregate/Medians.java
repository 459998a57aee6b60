package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import dev.podium.internal.tuple.TupleSort;

/**
 * Puts medians into states, from the sorted tuples of {@link MedianKeys}. A group's partial states come first, and say how
 * many values each register has. The lists and then the singles of each register follow.
 */
public final class Medians implements TupleSink {
    private static final int NONE = -1;

    private final StateLayout layout;
    private final GroupSink out;
    private final Middle middle;
    private final States state;
    private final States part;
    private final ByteBuf key = new ByteBuf();
    private final ByteReader in = new ByteReader();
    private boolean holding;
    private int register = NONE;

    public Medians(StateLayout layout, Task task, TupleSort sort, TupleSink out) {
        this.layout = layout;
        this.out = new GroupTuples(layout, out);
        middle = new Middle(task, sort);
        state = layout.newState();
        part = layout.newState();
    }

    @Override
    public void accept(Tuple tuple) {
        if (tuple.groupEnd == tuple.keyEnd) {
            addState(tuple);
            return;
        }
        int number = (int) in.reset(tuple.bytes, tuple.groupEnd).varint();
        if (number != register) {
            endRegister();
            register = number;
            middle.begin(Register.values(state, layout.register(register)));
        }
        middle.add(tuple, in.at);
    }

    private void addState(Tuple tuple) {
        if (holding && Swar.same(key.bytes, 0, key.size, tuple.bytes, tuple.from, tuple.groupEnd - 1)) {
            layout.read(tuple, in, part);
            layout.merge(state, 0, part, 0);
            return;
        }
        release();
        key.size = 0;
        key.add(tuple.bytes, tuple.from, tuple.groupEnd - 1);
        layout.read(tuple, in, state);
        holding = true;
    }

    private void endRegister() {
        if (register != NONE) {
            Register.write(state, layout.register(register), middle.end(state.offered), 0);
        }
        register = NONE;
    }

    private void release() {
        endRegister();
        if (holding) {
            out.accept(key.bytes, 0, key.size, state, 0);
        }
        holding = false;
    }

    @Override
    public void finish() {
        release();
        out.finish();
    }
}
