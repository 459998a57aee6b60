package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.number.Score;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;

/**
 * Writes the numbers of a median into side keys, as quickly as can be, and later gives those the order to be sorted in.
 *
 * <pre>
 *            in a side key              key to sort by                            value
 * group                                 group key, FE                             its state
 * list       LIST, a NumberList         group key, FE | register                  times, the NumberList
 * single     scale, unscaled            group key, FE | register, ordered value   times
 *            or BIG, text
 * </pre>
 */
public final class MedianKeys implements TupleSink {
    private static final int BIG = Decimal.MAX_SCALE + 1;
    private static final int LIST = BIG + 1;

    /** A list is read once for each time that it came, so a frequent value is better left a single. */
    private static final int FEW_TIMES = 1 << 12;

    private final TupleSink out;
    private final TupleBuilder builder = new TupleBuilder();
    private final ByteReader in = new ByteReader();
    private final Score score = new Score();
    private final int[] only = new int[1];

    public MedianKeys(TupleSink out) {
        this.out = out;
    }

    static void writeSingle(Decimal value, ByteBuf out) {
        if (value.big == null) {
            out.add(value.scale);
            Varint.put(out, Varint.zigzag(value.unscaled));
        } else {
            out.add(BIG);
            value.print(out);
        }
    }

    static void writeList(int[] values, int from, int to, int scale, ByteBuf out) {
        out.add(LIST);
        NumberList.write(values, from, to, scale, out);
    }

    @Override
    public void accept(Tuple tuple) {
        int side = Swar.indexOf(tuple.bytes, tuple.from, tuple.keyEnd, CompositeKey.SIDE);
        ByteBuf buffer = builder.begin();
        buffer.add(tuple.bytes, tuple.from, side);
        buffer.add(CompositeKey.SIDE);
        builder.endGroup();
        if (side == tuple.keyEnd) {
            buffer.add(tuple.bytes, tuple.keyEnd, tuple.end);
        } else {
            long times = in.reset(tuple.bytes, tuple.keyEnd).varint();
            Varint.put(buffer, in.reset(tuple.bytes, side + 1).varint());
            writeNumbers(tuple, times, buffer);
        }
        out.accept(builder.build());
    }

    private void writeNumbers(Tuple tuple, long times, ByteBuf buffer) {
        int kind = tuple.bytes[in.at++];
        if (kind == LIST) {
            beginValue(times, buffer).add(tuple.bytes, in.at, tuple.keyEnd);
        } else if (kind == BIG) {
            Ordered.putNumber(tuple.bytes, in.at, tuple.keyEnd, buffer);
            beginValue(times, buffer);
        } else if (suitsList(score.value.set(in.signedVarint(), kind), times)) {
            only[0] = (int) score.value.unscaled;
            NumberList.write(only, 0, 1, kind, beginValue(times, buffer));
        } else {
            score.writeOrdered(buffer);
            beginValue(times, buffer);
        }
    }

    private ByteBuf beginValue(long times, ByteBuf buffer) {
        builder.endKey();
        Varint.put(buffer, times);
        return buffer;
    }

    /** Such a single becomes a list of one, so that its group need not be sorted. */
    private static boolean suitsList(Decimal value, long times) {
        return value.scale <= NumberList.SCALE && value.unscaled == (int) value.unscaled && times <= FEW_TIMES;
    }

    @Override
    public void finish() {
        out.finish();
    }
}
