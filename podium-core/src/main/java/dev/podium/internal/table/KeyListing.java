package dev.podium.internal.table;

import dev.podium.internal.bytes.ByteBuf;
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

    /** Lists a batch from an arrival number on, and returns its size. */
    public int list(int first) {
        int most = Math.min(AT_ONCE, table.size() - first);
        text.size = 0;
        return table.hasLongKeys() ? listAny(first, most) : listShort(first, most);
    }

    private int listAny(int first, int most) {
        int count = 0;
        for (; count < most && text.size < ENOUGH_BYTES; count++) {
            states[count] = table.stateOf(first + count);
            keys.from[count] = text.size;
            table.appendKey(states[count], text);
            keys.to[count] = text.size;
        }
        return count;
    }

    private int listShort(int first, int count) {
        text.reserve(16 * count);
        byte[] bytes = text.bytes;
        for (int i = 0; i < count; i++) {
            states[i] = table.stateOf(first + i);
            keys.set(i, 16 * i, table.unpack(states[i], bytes, 16 * i));
        }
        return count;
    }
}
