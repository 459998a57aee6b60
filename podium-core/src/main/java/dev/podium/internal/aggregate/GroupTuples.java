package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;

/** Writes each group as a tuple: its key, and its state as the value. */
public final class GroupTuples implements GroupSink {
    private static final int ENOUGH_BYTES = 8 << 10;

    private static final int AT_ONCE = 256;

    private final StateLayout layout;
    private final TupleSink out;
    private final Tuple longTuple = new Tuple();
    private final ByteBuf stored = new ByteBuf();

    public GroupTuples(StateLayout layout, TupleSink out) {
        this.layout = layout;
        this.out = out;
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        int start = stored.size;
        int keyEnd = start + Tuple.SHORT_LENGTHS + to - from;
        stored.reserve(keyEnd - start);
        Swar.copy(key, from, stored.bytes, start + Tuple.SHORT_LENGTHS, to - from);
        stored.size = keyEnd;
        layout.write(states, at, stored);
        if (to - from > Tuple.SHORT || stored.size - keyEnd > Tuple.SHORT) {
            out.accept(longTuple.set(stored.bytes, start + Tuple.SHORT_LENGTHS, keyEnd, keyEnd, stored.size));
            stored.size = start;
            return;
        }
        Tuple.putShortLengths(stored.bytes, start, to - from, 0, stored.size - keyEnd);
        if (stored.size > ENOUGH_BYTES) {
            flush();
        }
    }

    @Override
    public void acceptAll(byte[] bytes, Cells keys, int count, States states, int width) {
        if (!layout.isSimple() || !states.bigs.isEmpty() || !areShort(keys, count)) {
            GroupSink.super.acceptAll(bytes, keys, count, states, width);
            return;
        }
        for (int row = 0; row < count; row += AT_ONCE) {
            stored.reserve(AT_ONCE * (Tuple.SHORT_LENGTHS + 2 * Tuple.SHORT));
            writeShort(bytes, keys, row, Math.min(count, row + AT_ONCE), states.words);
            flush();
        }
    }

    private static boolean areShort(Cells keys, int count) {
        int lengths = 0;
        for (int row = 0; row < count; row++) {
            lengths |= keys.to[row] - keys.from[row];
        }
        return lengths <= Tuple.SHORT;
    }

    private void writeShort(byte[] bytes, Cells keys, int first, int until, long[] words) {
        byte[] target = stored.bytes;
        int end = stored.size;
        for (int row = first; row < until; row++) {
            int start = end;
            int length = keys.to[row] - keys.from[row];
            int keyEnd = start + Tuple.SHORT_LENGTHS + length;
            Swar.copy(bytes, keys.from[row], target, start + Tuple.SHORT_LENGTHS, length);
            end = layout.writeSimple(words, row * layout.width, target, keyEnd);
            Tuple.putShortLengths(target, start, length, 0, end - keyEnd);
        }
        stored.size = end;
    }

    /** Passes on what is held back. Groups may overtake each other. */
    public void flush() {
        out.acceptAll(stored);
        stored.size = 0;
    }

    @Override
    public void finish() {
        flush();
        out.finish();
    }
}
