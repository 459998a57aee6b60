package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Zeros;
import dev.podium.internal.scan.Cells;

/** Groups that arrive one by one and wait to enter a table together, so that the cache misses overlap. */
final class WaitingGroups {
    private static final int CAPACITY = 256;
    private static final int ENOUGH_BYTES = 16 << 10;

    private final StateLayout layout;
    private final ByteBuf bytes = new ByteBuf();
    private final Cells keys = new Cells();
    private final States states;
    private final int[] places = new int[CAPACITY];
    private int size;

    WaitingGroups(StateLayout layout) {
        this.layout = layout;
        states = new States(new long[CAPACITY * layout.width]);
        for (int i = 0; i < CAPACITY; i++) {
            places[i] = i * layout.width;
        }
    }

    int size() {
        return size;
    }

    /** Copies a group, and returns whether there is now no room for more. */
    boolean add(byte[] key, int from, int to, States other, int at) {
        keys.set(size, bytes.size, bytes.size + to - from);
        bytes.add(key, from, to);
        layout.copy(other, at, states, places[size++]);
        return size == CAPACITY || bytes.size > ENOUGH_BYTES;
    }

    void mergeInto(GroupTable table) {
        table.acceptAll(bytes.bytes, keys, size, states, places);
        Zeros.fill(states.words, size * layout.width);
        states.bigs.clear();
        bytes.size = 0;
        size = 0;
    }
}
