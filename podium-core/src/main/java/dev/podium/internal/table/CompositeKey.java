package dev.podium.internal.table;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;

/**
 * Several texts as one key, between two bytes that UTF-8 never uses.
 *
 * <pre>
 * group key   text FF text FF text
 * side key    group key FE measure value      one value of a distinct, or some of a median
 * </pre>
 */
public final class CompositeKey {
    public static final int SEPARATOR = 0xFF;
    public static final int SIDE = 0xFE;

    private final int[] slots;
    private final Cells packed = new Cells();

    public CompositeKey(int[] slots) {
        this.slots = slots;
    }

    /** Returns each row's key, which may be appended to the batch's data. */
    public Cells of(Batch batch) {
        if (slots.length == 1) {
            return batch.cells[slots[0]];
        }
        ByteBuf data = batch.data;
        for (int row = 0; row < batch.size; row++) {
            int start = data.size;
            for (int i = 0; i < slots.length; i++) {
                Cells part = batch.cells[slots[i]];
                if (i > 0) {
                    data.add(SEPARATOR);
                }
                data.add(data.bytes, part.from[row], part.to[row]);
            }
            packed.set(row, start, data.size);
        }
        return packed;
    }

    /** Makes a side key of the group key that was just written. The value is to follow. */
    public static void beginSide(int register, ByteBuf key) {
        key.add(SIDE);
        Varint.put(key, register);
    }

    /** Finds the parts of a group key: part {@code i} runs from {@code starts[i]} to {@code starts[i + 1] - 1}. */
    public static void split(byte[] bytes, int from, int to, int[] starts) {
        starts[0] = from;
        for (int i = 1; i < starts.length - 1; i++) {
            starts[i] = Swar.indexOf(bytes, starts[i - 1], to, SEPARATOR) + 1;
        }
        starts[starts.length - 1] = to + 1;
    }
}
