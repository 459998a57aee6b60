package dev.podium.internal.table;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import java.util.Arrays;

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

    /** Room for the 16 bytes that {@link Swar#copy} may write, and for a separator before the next key. */
    private static final int GAP = 17;

    private final int[] slots;
    private final Cells packed = new Cells();

    public CompositeKey(int[] slots) {
        this.slots = slots;
    }

    /** Returns each row's key, which may be appended to the batch's data. */
    public Cells of(Batch batch) {
        if (slots.length <= 1) {
            return slots.length == 0 ? packed : batch.cells(slots[0]);
        }
        Arrays.fill(packed.to, 0, batch.size, slots.length - 1);
        for (int slot : slots) {
            addLengths(batch.cells(slot), batch.size);
        }
        place(batch.data, batch.size);
        for (int slot : slots) {
            append(batch.data.bytes, batch.cells(slot), batch.size);
        }
        return packed;
    }

    private void addLengths(Cells part, int size) {
        for (int row = 0; row < size; row++) {
            packed.to[row] += part.to[row] - part.from[row];
        }
    }

    /** Turns lengths into empty keys with room behind them, and a gap for what a short copy spills. */
    private void place(ByteBuf data, int size) {
        long end = data.size + 1L;
        for (int row = 0; row < size; row++) {
            int length = packed.to[row];
            packed.set(row, (int) end, (int) end - 1);
            end += length + GAP;
        }
        data.reserve((int) Math.min(Integer.MAX_VALUE, end - data.size));
        data.size = (int) end;
    }

    /** The separator before the first part lands in the gap. */
    private void append(byte[] bytes, Cells part, int size) {
        int[] ends = packed.to;
        for (int row = 0; row < size; row++) {
            int length = part.to[row] - part.from[row];
            bytes[ends[row]] = (byte) SEPARATOR;
            Swar.copy(bytes, part.from[row], bytes, ends[row] + 1, length);
            ends[row] += 1 + length;
        }
    }

    /** Makes a side key of the group key that was just written. The value is to follow. */
    public static void beginSide(int register, ByteBuf key) {
        key.add(SIDE);
        Varint.put(key, register);
    }

    /** Gives the first parts of keys that have more. */
    public static void keepParts(byte[] bytes, Cells keys, int count, int parts, Cells shorter) {
        System.arraycopy(keys.from, 0, shorter.from, 0, count);
        findSeparators(bytes, keys.from, 0, keys.to, count, shorter.to);
        for (int part = 1; part < parts; part++) {
            findSeparators(bytes, shorter.to, 1, keys.to, count, shorter.to);
        }
    }

    private static void findSeparators(byte[] bytes, int[] from, int skipped, int[] to, int count, int[] found) {
        for (int row = 0; row < count; row++) {
            found[row] = Swar.indexOf(bytes, from[row] + skipped, to[row], SEPARATOR);
        }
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
