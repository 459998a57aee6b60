package dev.podium.internal.table;

import dev.podium.internal.bytes.Zeros;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import java.util.Arrays;

/** Remembers where a {@link KeyTable} keeps the keys that {@link KeyNumbers} can read, and so spares their search. */
public final class NumberedPlaces {
    private final KeyTable table;
    private final KeyNumbers numbers;
    private final Cells unknown = new Cells();
    private final int[] unknownRows = new int[Batch.CAPACITY];
    private final int[] found = new int[Batch.CAPACITY];

    /** By the key's number. No state starts at 0. */
    private int[] known = new int[0];

    public NumberedPlaces(KeyTable table, long memory) {
        this.table = table;
        numbers = new KeyNumbers(memory / Integer.BYTES);
    }

    /** Does what {@link KeyTable#addAll} does, or else nothing and returns false. */
    public boolean tryAddAll(byte[] bytes, Cells keys, int count, int[] places) {
        int range = numbers.read(bytes, keys, count);
        if (range == 0) {
            return false;
        }
        if (range > known.length) {
            known = Arrays.copyOf(known, range);
        }
        if (recall(count, places) < 0) {
            learn(bytes, keys, count, places);
        }
        return true;
    }

    /** Returns a negative number if some key is unknown. */
    private int recall(int count, int[] places) {
        int any = 0;
        for (int row = 0; row < count; row++) {
            places[row] = known[(int) numbers.numbers[row]];
            any |= places[row] - 1;
        }
        return any;
    }

    private void learn(byte[] bytes, Cells keys, int count, int[] places) {
        int size = 0;
        for (int row = 0; row < count; row++) {
            unknown.set(size, keys.from[row], keys.to[row]);
            unknownRows[size] = row;
            size += (places[row] - 1) >>> 31;
        }
        table.addAll(bytes, unknown, size, found);
        for (int i = 0; i < size; i++) {
            places[unknownRows[i]] = found[i];
            known[(int) numbers.numbers[unknownRows[i]]] = found[i];
        }
    }

    /** Must be called when the table is cleared. */
    public void forget() {
        Zeros.fill(known);
    }
}
