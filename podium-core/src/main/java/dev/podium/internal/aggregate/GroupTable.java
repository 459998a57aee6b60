package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.KeyTable;
import dev.podium.internal.tuple.Tuple;

/** The states of some groups, by key. */
public final class GroupTable {
    /** So that a table always holds enough to make progress, however little memory there is. */
    private static final int FEWEST_KEYS = 4;

    final States states;
    private final StateLayout layout;
    private final KeyTable keys;
    private final States incoming;
    private final ByteReader in = new ByteReader();
    private final ByteBuf key = new ByteBuf();

    public GroupTable(StateLayout layout, KeyHash hash) {
        this.layout = layout;
        keys = new KeyTable(layout.width, hash);
        states = new States(keys.words);
        incoming = layout.newState();
    }

    int size() {
        return keys.size();
    }

    public boolean exceeds(long share) {
        return keys.exceeds(share - states.bigBytes()) && keys.size() > FEWEST_KEYS;
    }

    /** Counts rows, and gives the place of each one's state. */
    void count(byte[] bytes, Cells rowKeys, int size, int[] places) {
        keys.addAll(bytes, rowKeys, size, places);
        long[] words = keys.words;
        states.words = words;
        for (int row = 0; row < size; row++) {
            words[places[row]]++;
        }
    }

    int stateOf(byte[] bytes, int from, int to) {
        int at = keys.add(bytes, from, to);
        if (states.words != keys.words) {
            states.words = keys.words;
        }
        return at;
    }

    /** Merges what {@link GroupTuples} wrote. */
    public void merge(Tuple tuple) {
        int before = keys.size();
        int at = stateOf(tuple.bytes, tuple.from, tuple.keyEnd);
        if (keys.size() > before) {
            layout.read(tuple, in, states, at);
        } else {
            layout.read(tuple, in, incoming);
            layout.merge(states, at, incoming, 0);
        }
    }

    /** Gives every group to a sink, and empties the table. */
    public void drainTo(GroupSink sink) {
        for (int number = 0; number < keys.size(); number++) {
            int at = keys.stateOf(number);
            key.size = 0;
            keys.appendKey(at, key);
            sink.accept(key.bytes, 0, key.size, states, at);
        }
        keys.clear();
        states.bigs.clear();
    }
}
