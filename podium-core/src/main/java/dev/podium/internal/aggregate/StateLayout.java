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
    private final boolean simple;

    public StateLayout(boolean countsOnce, List<Accumulator> accumulators) {
        this.accumulators = accumulators.toArray(new Accumulator[0]);
        rowsOnce = countsOnce ? 1 : 0;
        width = register(accumulators.size());
        simple = width == 1 || (!countsOnce && accumulators.size() == 1 && accumulators.get(0) == Accumulator.SUM);
    }

    /** Returns where a register starts. */
    public int register(int number) {
        return rowsOnce + 1 + number * Register.WIDTH;
    }

    /** Returns whether a state is a count, with at most one sum. */
    boolean isSimple() {
        return simple;
    }

    Accumulator accumulator(int number) {
        return accumulators[number];
    }

    public States newState() {
        return new States(new long[width]);
    }

    /** Copies a state over an empty one. */
    void copy(States source, int from, States target, int at) {
        if (!source.bigs.isEmpty()) {
            merge(target, at, source, from);
        } else if (width == 1) {
            target.words[at] = source.words[from];
        } else {
            System.arraycopy(source.words, from, target.words, at, width);
        }
    }

    public void merge(States into, int at, States other, int otherAt) {
        into.words[at] += other.words[otherAt];
        if (rowsOnce > 0) {
            into.words[at + 1] += other.words[otherAt + 1];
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
            end = writeRegister(words, i, bytes, end);
        }
        out.size = end;
        if (!states.bigs.isEmpty()) {
            writeBigs(states, at, out);
        }
    }

    private static int writeRegister(long[] words, int at, byte[] bytes, int from) {
        long wide = words[at + 2] == words[at + 1] >> 63 ? 0 : 1;
        int end = Varint.put(bytes, from, words[at] << 1 | wide);
        end = Varint.put(bytes, end, Varint.zigzag(words[at + 1]));
        return wide == 0 ? end : Varint.put(bytes, end, words[at + 2]);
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
        long[] words = only.words;
        in.reset(tuple.bytes, tuple.keyEnd);
        words[0] = in.varint();
        if (rowsOnce > 0) {
            words[1] = in.varint();
        }
        for (int i = rowsOnce + 1; i < width; i += Register.WIDTH) {
            long head = in.varint();
            words[i] = head >>> 1;
            words[i + 1] = in.signedVarint();
            words[i + 2] = (head & 1) == 0 ? words[i + 1] >> 63 : in.varint();
        }
        if (in.at < tuple.end) {
            readBigs(in, only);
        }
    }

    private void readBigs(ByteReader in, States states) {
        for (int i = rowsOnce + 1; i < width; i += Register.WIDTH) {
            if (Register.scale(states.words[i]) == Register.BIG) {
                int scale = (int) in.signedVarint();
                int from = in.skipBytes();
                states.words[i + 1] = states.bigs.size();
                states.bigs.add(new BigDecimal(new BigInteger(in.bytes, from, in.at - from), scale));
            }
        }
    }
}
