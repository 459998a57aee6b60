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
import java.math.BigDecimal;

/**
 * Finds medians in sorted tuples, and holds no more than one state. A group's own tuple sorts first and says how many
 * values there are; its side keys follow in the order of their values, each with its count.
 */
public final class Medians implements TupleSink {
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final int BIG = Decimal.MAX_SCALE + 1;

    private final StateLayout layout;
    private final GroupSink out;
    private final States state;
    private final ByteBuf key = new ByteBuf();
    private final ByteReader in = new ByteReader();
    private boolean holding;
    private int register;
    private long seen;
    private BigDecimal lower = BigDecimal.ZERO;

    public Medians(StateLayout layout, TupleSink out) {
        this.layout = layout;
        this.out = new GroupTuples(layout, out);
        state = layout.newState();
    }

    /** Writes a row's value into a side key, as quickly as can be. The order comes later, once for each key. */
    static void writeValue(Decimal value, ByteBuf out) {
        if (value.big == null) {
            out.add(value.scale);
            Varint.put(out, Varint.zigzag(value.unscaled));
        } else {
            out.add(BIG);
            value.print(out);
        }
    }

    /** Returns the sink that gives tuples the keys to be sorted by: group key, FE | register, ordered value. */
    public static TupleSink keying(TupleSink out) {
        TupleBuilder builder = new TupleBuilder();
        ByteReader in = new ByteReader();
        Score value = new Score();
        return new TupleSink() {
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
                    Varint.put(buffer, in.reset(tuple.bytes, side + 1).varint());
                    int scale = tuple.bytes[in.at++];
                    if (scale == BIG) {
                        Ordered.putNumber(tuple.bytes, in.at, tuple.keyEnd, buffer);
                    } else {
                        value.value.set(in.signedVarint(), scale);
                        value.writeOrdered(buffer);
                    }
                    builder.endKey();
                    Varint.put(buffer, in.reset(tuple.bytes, tuple.keyEnd).varint());
                }
                out.accept(builder.build());
            }

            @Override
            public void finish() {
                out.finish();
            }
        };
    }

    @Override
    public void accept(Tuple tuple) {
        if (tuple.groupEnd == tuple.keyEnd) {
            release();
            key.size = 0;
            key.add(tuple.bytes, tuple.from, tuple.groupEnd - 1);
            layout.read(tuple, in, state);
            holding = true;
            register = -1;
            return;
        }
        long count = in.reset(tuple.bytes, tuple.keyEnd).varint();
        int number = (int) in.reset(tuple.bytes, tuple.groupEnd).varint();
        if (number != register) {
            register = number;
            seen = 0;
        }
        int at = layout.register(register);
        long values = Register.values(state, at);
        if (covers((values - 1) / 2, count)) {
            lower = Ordered.readNumber(tuple.bytes, in.at, tuple.keyEnd);
        }
        if (covers(values / 2, count)) {
            BigDecimal upper = Ordered.readNumber(tuple.bytes, in.at, tuple.keyEnd);
            Register.write(state, at, state.offered.set(lower.add(upper).multiply(HALF)), 0);
        }
        seen += count;
    }

    private boolean covers(long index, long count) {
        return index >= seen && index < seen + count;
    }

    private void release() {
        if (holding) {
            out.accept(key.bytes, 0, key.size, state, 0);
        }
        holding = false;
    }

    @Override
    public void finish() {
        release();
        out.finish();
    }
}
