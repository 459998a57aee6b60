package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Task;
import org.jspecify.annotations.Nullable;

/** Makes the side keys of one {@code distinct} or {@code median}, and counts the rows that have a value. */
final class SideKeys {
    private final Aggregation.Input input;
    private final int register;
    private final int offset;
    private final PartialGroups groups;
    private final PartialGroups sides;
    private final @Nullable ValueLists lists;
    private final @Nullable ValueLists countingLists;
    private final int[] rows = new int[Batch.CAPACITY];
    private final int[] places = new int[Batch.CAPACITY];
    private final Cells keys = new Cells();
    private final ByteBuf bytes = new ByteBuf();
    private final Decimal number = new Decimal();

    SideKeys(Aggregation plan, int register, PartialGroups groups, PartialGroups sides, Task task, GroupSink listsOut) {
        this.register = register;
        this.groups = groups;
        this.sides = sides;
        input = plan.inputs().get(register);
        offset = plan.layout().register(register);
        boolean median = input.use() == Aggregation.Use.MEDIAN;
        boolean alone = median && plan.layout().isSimple();
        long memory = task.share / (alone ? 2 : plan.inputs().size());
        lists = median ? groups.newLists(register, false, memory, listsOut) : null;
        countingLists = alone ? groups.newLists(register, true, memory, listsOut) : null;
    }

    /**
     * Does all there is to do for a batch whose only measure is a median, and spares the cache misses on its states. Or else
     * it does nothing, and returns false.
     */
    boolean addAlone(Batch batch, CompositeKey rawKey) {
        if (countingLists == null || !wantsLists() || !countingLists.align(batch.numbers(input.column()), batch.size)) {
            return false;
        }
        Cells groupKeys = rawKey.of(batch);
        groups.beginUncountedRows(batch.data.bytes, groupKeys, batch.size, places);
        countingLists.addAligned(places, batch.numbers(input.column()).unscaled, batch.size);
        groups.endRows(batch.data.bytes, groupKeys, batch.size, places);
        return true;
    }

    /** Lists grow with the rows, so few pairs of group and value are better counted. */
    private boolean wantsLists() {
        return groups.usesTable() && !sides.hasFewKeys();
    }

    /** Takes a batch whose rows have their states at these places. */
    void add(Batch batch, Cells groupKeys, long[] words, int[] groupPlaces) {
        int count = input.use() == Aggregation.Use.DISTINCT
                ? listFilled(batch.cells(input.column()), batch.size)
                : listPresent(batch.numbers(input.column()), batch.size);
        for (int i = 0; i < count; i++) {
            words[groupPlaces[rows[i]] + offset] += Register.ONE_VALUE;
        }
        if (lists != null && wantsLists()) {
            count = lists.addAll(groupPlaces, batch.numbers(input.column()), rows, count);
        }
        if (count > 0) {
            writeKeys(batch, groupKeys, count);
            sides.beginRows(bytes.bytes, keys, count, places);
            sides.endRows(bytes.bytes, keys, count, places);
        }
    }

    private int listFilled(Cells cells, int size) {
        int count = 0;
        for (int row = 0; row < size; row++) {
            rows[count] = row;
            count += (cells.from[row] - cells.to[row]) >>> 31;
        }
        return count;
    }

    private int listPresent(Numbers numbers, int size) {
        int count = 0;
        for (int row = 0; row < size; row++) {
            rows[count] = row;
            count += numbers.scale[row] == Numbers.MISSING ? 0 : 1;
        }
        return count;
    }

    private void writeKeys(Batch batch, Cells groupKeys, int count) {
        byte[] data = batch.data.bytes;
        Numbers numbers = input.use() == Aggregation.Use.MEDIAN ? batch.numbers(input.column()) : null;
        bytes.size = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            int start = bytes.size;
            bytes.add(data, groupKeys.from[row], groupKeys.to[row]);
            CompositeKey.beginSide(register, bytes);
            if (numbers == null) {
                Cells texts = batch.cells(input.column());
                bytes.add(data, texts.from[row], texts.to[row]);
            } else {
                numbers.get(row, number);
                MedianKeys.writeSingle(number, bytes);
            }
            keys.set(i, start, bytes.size);
        }
    }
}
