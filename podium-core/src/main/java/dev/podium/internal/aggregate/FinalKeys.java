package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Task;

/** Moves the state of each raw key to its final keys. A side key keeps its measure and value. */
public final class FinalKeys implements GroupSink, KeyExpander.Target {
    private final StateLayout layout;
    private final KeyExpander expander;
    private final GroupSink out;
    private final ByteBuf side = new ByteBuf();
    private States states;
    private int at;

    public FinalKeys(KeyRecipe recipe, StateLayout layout, Task task, GroupSink out) {
        this.layout = layout;
        this.out = out;
        states = layout.newState();
        expander = new KeyExpander(recipe, task, this);
    }

    @Override
    public void accept(byte[] key, int from, int to, States rawStates, int rawAt) {
        states = rawStates;
        at = rawAt;
        int end = Swar.indexOf(key, from, to, CompositeKey.SIDE);
        side.size = 0;
        side.add(key, end, to);
        expander.expand(key, from, end, end == to ? states.words[at] : 0);
    }

    @Override
    public void accept(ByteBuf key, boolean first) {
        if (layout.rowsOnce > 0) {
            states.words[at + layout.rowsOnce] = first ? states.words[at] : 0;
        }
        key.add(side.bytes, 0, side.size);
        out.accept(key.bytes, 0, key.size, states, at);
    }

    @Override
    public void finish() {
        out.finish();
    }
}
