package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.scan.CodedCells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.table.KeyNumbers;
import dev.podium.internal.task.Task;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts rows, and adds up one small number, for keys whose parts are codes or {@link KeyNumbers}. A row takes one
 * addition to one word, with no hash and no comparison. Other batches are left to the table, and the parts of a key meet
 * later.
 *
 * <pre>
 * word of a key   sum (40 bits, signed) | rows (24 bits)      passed on before either can overflow
 * </pre>
 */
final class NumberedGroups {
    private static final int AT_ONCE = 256;
    private static final int ROW_BITS = 24;

    /** With the bias added, one of these bits is set once the sum or the count has used half of its range. */
    private static final long HALF_FULL = 1L << 63 | 1L << (ROW_BITS - 1);

    private static final long BIAS = 1L << 62;

    private final int column;
    private final int[] slots;
    private final KeyNumbers[] parts;
    private final @Nullable CodedCells[] spellers;
    /** The bits of a key's index that each of its parts takes, the first lowest. */
    private final int[] bits;

    private final int[] needed;
    private final GroupSink early;
    private final GroupSink out;
    private final States state;
    private final ByteBuf key = new ByteBuf();
    private final Cells keys = new Cells();
    private final int[] places = new int[AT_ONCE];
    private final Decimal number = new Decimal();
    private final long[] zeros = new long[Batch.CAPACITY];
    private long[] words = new long[0];
    private int scale;
    private int taken;

    /** A key that fills its word goes to {@code early}, where it may well arrive again. */
    NumberedGroups(Aggregation plan, Task task, GroupSink early, GroupSink out) {
        this.early = early;
        this.out = out;
        column = plan.inputs().isEmpty() ? -1 : plan.inputs().get(0).column();
        slots = IntLists.toArray(plan.keys().raw());
        bits = new int[slots.length];
        needed = new int[slots.length];
        parts = new KeyNumbers[slots.length];
        spellers = new CodedCells[slots.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new KeyNumbers(task.share / 16);
        }
        state = new States(new long[AT_ONCE * plan.layout().width]);
        for (int i = 0; i < AT_ONCE; i++) {
            places[i] = i * plan.layout().width;
        }
    }

    static boolean suit(Aggregation plan) {
        return !plan.keys().raw().isEmpty()
                && plan.layout().isSimple()
                && !plan.uses(Aggregation.Use.DISTINCT)
                && !plan.uses(Aggregation.Use.MEDIAN);
    }

    /** Adds all rows of a batch, or none and returns false. */
    boolean add(Batch batch) {
        if (!readKeys(batch) || (column >= 0 && !align(batch.numbers(column), batch.size))) {
            return false;
        }
        long[] values = column < 0 ? zeros : batch.numbers(column).unscaled;
        for (int row = 0; (row = addUntilFull(values, row, batch.size)) < batch.size; row++) {
            take((int) parts[0].numbers[row]);
            passOn(early);
        }
        return true;
    }

    /** Leaves each row's index among the numbers of the first part. */
    private boolean readKeys(Batch batch) {
        int total = 0;
        for (int i = 0; i < parts.length; i++) {
            int range = readPart(batch, i);
            needed[i] = Math.max(bits[i], Integer.numberOfTrailingZeros(range));
            total += needed[i];
            if (total >= Integer.SIZE || !parts[0].affords(1L << total)) {
                return false;
            }
        }
        if (1 << total > words.length) {
            widen(total);
        }
        for (int i = 1, shift = bits[0]; i < parts.length; shift += bits[i++]) {
            addPart(parts[0].numbers, parts[i].numbers, batch.size, shift);
        }
        return true;
    }

    /** A part that came as codes once is not read from texts, whose numbers would mean something else, nor the reverse. */
    private int readPart(Batch batch, int part) {
        CodedCells coded = batch.filler(slots[part]) instanceof CodedCells late ? late : null;
        if (words.length == 0) {
            spellers[part] = coded;
        }
        if (coded != spellers[part]) {
            return 0;
        }
        return coded != null
                ? parts[part].take(coded.codes(), batch.size)
                : parts[part].read(batch.data.bytes, batch.cells(slots[part]), batch.size);
    }

    /** Indexes stay as they are only if no part but the last takes more bits. */
    private void widen(int total) {
        if (!Arrays.equals(bits, 0, bits.length - 1, needed, 0, bits.length - 1)) {
            drain();
        }
        System.arraycopy(needed, 0, bits, 0, bits.length);
        words = Arrays.copyOf(words, 1 << total);
    }

    private static void addPart(long[] indexes, long[] part, int size, int shift) {
        for (int row = 0; row < size; row++) {
            indexes[row] |= part[row] << shift;
        }
    }

    private boolean align(Numbers values, int size) {
        int common = values.align(size, scale);
        if (common > scale) {
            drain();
            scale = common;
        }
        return common >= 0;
    }

    private int addUntilFull(long[] values, int first, int size) {
        long[] sums = words;
        long[] numbers = parts[0].numbers;
        int row = first;
        for (; row < size; row++) {
            int index = (int) numbers[row];
            long word = sums[index] + (values[row] << ROW_BITS) + 1;
            sums[index] = word;
            if (((word + BIAS) & HALF_FULL) != 0) {
                break;
            }
        }
        return row;
    }

    void drain() {
        for (int index = 0; index < words.length; index++) {
            if (words[index] != 0) {
                take(index);
            }
            if (taken == AT_ONCE) {
                passOn(out);
            }
        }
        if (taken > 0) {
            passOn(out);
        }
    }

    private void passOn(GroupSink sink) {
        sink.acceptAll(key.bytes, keys, taken, state, places);
        taken = 0;
        key.size = 0;
    }

    /** Moves a key from its word to those that are to be passed on. */
    private void take(int index) {
        long word = words[index];
        words[index] = 0;
        long rows = word & ((1L << ROW_BITS) - 1);
        int at = places[taken];
        state.words[at] = rows;
        if (column >= 0) {
            state.words[at + 1] = 0;
            Register.write(state, at + 1, number.set(word >> ROW_BITS, scale), rows);
        }
        keys.from[taken] = key.size;
        for (int i = 0, rest = index; i < bits.length; rest >>>= bits[i++]) {
            if (i > 0) {
                key.add(CompositeKey.SEPARATOR);
            }
            int part = rest & ((1 << bits[i]) - 1);
            CodedCells speller = spellers[i];
            if (speller != null) {
                speller.spell(part, key);
            } else {
                number.set(part, 0).print(key);
            }
        }
        keys.to[taken++] = key.size;
    }
}
