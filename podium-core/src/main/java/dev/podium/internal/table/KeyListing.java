package dev.podium.internal.table;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;

/** Lists the keys and states of a {@link KeyTable} in order of arrival, a batch at a time. */
public final class KeyListing {
    private static final int AT_ONCE = 512;
    private static final int ENOUGH_BYTES = 16 << 10;

    public final ByteBuf text = new ByteBuf();
    public final Cells keys = new Cells();
    public final int[] states = new int[AT_ONCE];
    private final KeyTable table;

    public KeyListing(KeyTable table) {
        this.table = table;
    }

    /** Gives the states of a batch of keys from an arrival number on, and returns how many those are. */
    public int listStates(int first, int[] into) {
        int count = Math.min(Batch.CAPACITY, table.size() - first);
        for (int i = 0; i < count; i++) {
            into[i] = table.stateOf(first + i);
        }
        return count;
    }

    /** Lists the keys of the first states in a range, and returns how many it listed. */
    public int listKeys(int[] wanted, int from, int to) {
        int most = Math.min(AT_ONCE, to - from);
        System.arraycopy(wanted, from, states, 0, most);
        text.size = 0;
        return table.hasLongKeys() ? listAny(most) : listShort(most);
    }

    private int listAny(int most) {
        int count = 0;
        for (; count < most && text.size < ENOUGH_BYTES; count++) {
            keys.from[count] = text.size;
            table.appendKey(states[count], text);
            keys.to[count] = text.size;
        }
        return count;
    }

    private int listShort(int count) {
        text.reserve(16 * count);
        byte[] bytes = text.bytes;
        for (int i = 0; i < count; i++) {
            keys.set(i, 16 * i, table.unpack(states[i], bytes, 16 * i));
        }
        return count;
    }
}
