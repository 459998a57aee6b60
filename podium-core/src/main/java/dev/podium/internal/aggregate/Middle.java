package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.number.Score;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSort;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * Finds the median of one group's values. If they all come in lists and fit in memory, it selects among them. Otherwise
 * it counts its way through them in order, which singles already have, and which a sort gives to the others.
 */
final class Middle {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private final TupleSort sort;
    private final int mostListed;
    private final TupleBuilder builder = new TupleBuilder();
    private final Tuple single = new Tuple();
    private final ByteReader in = new ByteReader();
    private final Score number = new Score();
    private long[] listed = new long[16];
    private int size;
    private boolean sorting;
    private long values;
    private long seen;
    private BigDecimal lower = BigDecimal.ZERO;
    private BigDecimal upper = BigDecimal.ZERO;

    Middle(Task task, TupleSort sort) {
        this.sort = sort;
        mostListed = (int) Math.min(1 << 28, task.share / 16);
    }

    void begin(long valueCount) {
        values = valueCount;
        seen = 0;
        size = 0;
        sorting = false;
    }

    /** Takes a tuple of {@link MedianKeys}, whose key goes on behind the register at {@code from} if it is a single. */
    void add(Tuple tuple, int from) {
        if (from == tuple.keyEnd) {
            addList(tuple);
        } else if (size > 0 || sorting) {
            sorting = true;
            sort.add(single.set(tuple.bytes, from, from, tuple.keyEnd, tuple.end));
        } else {
            count(single.set(tuple.bytes, from, from, tuple.keyEnd, tuple.end));
        }
    }

    private void addList(Tuple tuple) {
        long times = in.reset(tuple.bytes, tuple.keyEnd).varint();
        int start = in.at;
        for (long copy = 0; copy < times; copy++) {
            if (size > mostListed) {
                sortListed();
            }
            if (size + tuple.end - start > listed.length) {
                listed = Arrays.copyOf(listed, 2 * size + tuple.end - start);
            }
            size = NumberList.read(tuple.bytes, start, tuple.end, listed, size);
        }
    }

    /** Turns the listed values into singles for the sort. */
    private void sortListed() {
        Arrays.sort(listed, 0, size);
        for (int from = 0, to = 1; from < size; to++) {
            if (to == size || listed[to] != listed[from]) {
                ByteBuf buffer = builder.begin();
                builder.endGroup();
                number.value.set(listed[from], NumberList.SCALE);
                number.writeOrdered(buffer);
                builder.endKey();
                Varint.put(buffer, to - from);
                sort.add(builder.build());
                from = to;
            }
        }
        size = 0;
        sorting = true;
    }

    private void count(Tuple ordered) {
        long before = seen;
        seen += in.reset(ordered.bytes, ordered.keyEnd).varint();
        if (before <= (values - 1) / 2 && (values - 1) / 2 < seen) {
            lower = Ordered.readNumber(ordered.bytes, ordered.from, ordered.keyEnd);
        }
        if (before <= values / 2 && values / 2 < seen) {
            upper = Ordered.readNumber(ordered.bytes, ordered.from, ordered.keyEnd);
        }
    }

    /** Sets a number to the median of all that was added. */
    Decimal end(Decimal into) {
        if (sorting) {
            sortListed();
            sort.drainTo(this::count);
        } else if (size > 0) {
            long high = Quickselect.select(listed, size, size / 2);
            long sum = high + (size % 2 == 1 ? high : largest(size / 2));
            if (sum % 2 == 0) {
                return into.set(sum / 2, NumberList.SCALE);
            }
            lower = BigDecimal.ZERO;
            upper = BigDecimal.valueOf(sum, NumberList.SCALE);
        }
        return into.set(lower.add(upper).multiply(HALF));
    }

    private long largest(int count) {
        long largest = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            largest = Math.max(largest, listed[i]);
        }
        return largest;
    }
}
