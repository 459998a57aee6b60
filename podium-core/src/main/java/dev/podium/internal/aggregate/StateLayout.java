package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.tuple.Tuple;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/**
 * The words of a group's state.
 *
 * <pre>
 * rows | rows, each taken once (only for a share of split keys) | register | register ...
 * </pre>
 */
public final class StateLayout implements Serializable {
    /** Where the rows are counted that no other piece of the same split has counted. */
    public final int rowsOnce;

    public final int width;
    private final Accumulator[] accumulators;

    public StateLayout(boolean countsOnce, List<Accumulator> accumulators) {
        this.accumulators = accumulators.toArray(new Accumulator[0]);
        rowsOnce = countsOnce ? 1 : 0;
        width = register(accumulators.size());
    }

    /** Returns where a register starts. */
    public int register(int number) {
        return rowsOnce + 1 + number * Register.WIDTH;
    }

    Accumulator accumulator(int number) {
        return accumulators[number];
    }

    public States newState() {
        return new States(new long[width]);
    }

    public void merge(States into, int at, States other, int otherAt) {
        for (int i = 0; i <= rowsOnce; i++) {
            into.words[at + i] += other.words[otherAt + i];
        }
        for (int i = 0; i < accumulators.length; i++) {
            accumulators[i].merge(into, at + register(i), other, otherAt + register(i));
        }
    }

    public void write(States states, int at, ByteBuf out) {
        long[] words = states.words;
        out.reserve(9 * width);
        byte[] bytes = out.bytes;
        int end = Varint.put(bytes, out.size, words[at]);
        if (rowsOnce > 0) {
            end = Varint.put(bytes, end, words[at + 1]);
        }
        for (int i = at + rowsOnce + 1; i < at + width; i += Register.WIDTH) {
            long wide = words[i + 2] == words[i + 1] >> 63 ? 0 : 1;
            end = Varint.put(bytes, end, words[i] << 1 | wide);
            end = Varint.put(bytes, end, Varint.zigzag(words[i + 1]));
            if (wide != 0) {
                end = Varint.put(bytes, end, words[i + 2]);
            }
        }
        out.size = end;
        if (!states.bigs.isEmpty()) {
            writeBigs(states, at, out);
        }
    }

    private void writeBigs(States states, int at, ByteBuf out) {
        for (int i = at + rowsOnce + 1; i < at + width; i += Register.WIDTH) {
            if (Register.scale(states.words[i]) == Register.BIG) {
                BigDecimal big = states.bigs.get((int) states.words[i + 1]);
                byte[] digits = big.unscaledValue().toByteArray();
                Varint.put(out, Varint.zigzag(big.scale()));
                Varint.putBytes(out, digits, 0, digits.length);
            }
        }
    }

    /** Replaces the one state of a {@link #newState} by a tuple's value. */
    public void read(Tuple tuple, ByteReader in, States only) {
        if (!only.bigs.isEmpty()) {
            only.bigs.clear();
        }
        read(tuple, in, only, 0);
    }

    /** Reads a tuple's value into a state that is still empty. */
    void read(Tuple tuple, ByteReader in, States states, int at) {
        long[] words = states.words;
        in.reset(tuple.bytes, tuple.keyEnd);
        words[at] = in.varint();
        if (rowsOnce > 0) {
            words[at + 1] = in.varint();
        }
        for (int i = at + rowsOnce + 1; i < at + width; i += Register.WIDTH) {
            long head = in.varint();
            words[i] = head >>> 1;
            words[i + 1] = in.signedVarint();
            words[i + 2] = (head & 1) == 0 ? words[i + 1] >> 63 : in.varint();
        }
        if (in.at < tuple.end) {
            readBigs(in, states, at);
        }
    }

    private void readBigs(ByteReader in, States states, int at) {
        for (int i = at + rowsOnce + 1; i < at + width; i += Register.WIDTH) {
            if (Register.scale(states.words[i]) == Register.BIG) {
                int scale = (int) in.signedVarint();
                int from = in.skipBytes();
                states.words[i + 1] = states.bigs.size();
                states.bigs.add(new BigDecimal(new BigInteger(in.bytes, from, in.at - from), scale));
            }
        }
    }
}
