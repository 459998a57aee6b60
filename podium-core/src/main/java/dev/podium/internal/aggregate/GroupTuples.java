package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.PackedKeys;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/**
 * Writes groups as tuples. The second and third forms are only for a {@link PackedGroups.Sink}.
 *
 * <pre>
 *              group   order                 value
 * any group    key                           state
 * small state  key     its word
 * bundle               records of groups     the bytes of each record's key
 * </pre>
 */
public final class GroupTuples implements GroupSink {
    private static final int ENOUGH_BYTES = 8 << 10;

    private final StateLayout layout;
    private final TupleSink out;
    private final Tuple longTuple = new Tuple();
    private final ByteBuf stored = new ByteBuf();
    private final PackedKeys packedKeys = new PackedKeys();
    private final PackedGroups packed;
    private final int[] unpacked = new int[Batch.CAPACITY];
    private final long[] unpackedWords = new long[Batch.CAPACITY];

    public GroupTuples(StateLayout layout, TupleSink out) {
        this.layout = layout;
        this.out = out;
        packed = new PackedGroups(layout, packedKeys);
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
    public void acceptAll(byte[] bytes, Cells keys, int count, States states, int[] places) {
        if (!layout.isSimple() || !(out instanceof PackedGroups.Sink sink)) {
            GroupSink.super.acceptAll(bytes, keys, count, states, places);
            return;
        }
        boolean allShort = packedKeys.pack(bytes, keys, count);
        boolean allSmall = SmallState.packAll(layout, states.words, places, count, packed.words);
        packed.count = count;
        int left = allShort && allSmall ? 0 : packed.setAside(unpacked, unpackedWords);
        sink.accept(packed);
        for (int i = 0; i < left; i++) {
            int row = unpacked[i];
            if (unpackedWords[i] != SmallState.NONE && keys.to[row] - keys.from[row] <= Tuple.SHORT) {
                writeSmall(bytes, keys.from[row], keys.to[row] - keys.from[row], unpackedWords[i]);
            } else {
                accept(bytes, keys.from[row], keys.to[row], states, places[row]);
            }
        }
    }

    private void writeSmall(byte[] key, int from, int length, long word) {
        stored.reserve(Tuple.SHORT_LENGTHS + length + Long.BYTES);
        int start = stored.size + Tuple.SHORT_LENGTHS;
        Tuple.putShortLengths(stored.bytes, stored.size, length, SmallState.bytes(layout), 0);
        System.arraycopy(key, from, stored.bytes, start, length);
        Swar.putWord(stored.bytes, start + length, word);
        stored.size = start + length + SmallState.bytes(layout);
        if (stored.size > ENOUGH_BYTES) {
            flush();
        }
    }

    @Override
    public @Nullable SmallTables smallTables() {
        return out instanceof PackedGroups.Sink sink ? sink.smallTables() : null;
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
