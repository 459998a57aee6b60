package dev.podium.internal.tuple;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;

/** Sees where one group of sorted tuples ends and the next begins. */
public final class GroupWatcher {
    private final ByteBuf group = new ByteBuf();
    private boolean started;

    /** Returns whether a tuple is the first of its group. */
    public boolean startsGroup(Tuple tuple) {
        if (started && Swar.same(group.bytes, 0, group.size, tuple.bytes, tuple.from, tuple.groupEnd)) {
            return false;
        }
        started = true;
        group.size = 0;
        group.add(tuple.bytes, tuple.from, tuple.groupEnd);
        return true;
    }
}
