package dev.podium.internal.rank;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.table.KeyTable;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;

/** Writes the three kinds of tuple that are sorted for a ranking. A heap's tuple has the score as its group. */
final class RankTuples {
    private final KeyTable groups;
    private final TupleSink out;
    private final TupleBuilder builder = new TupleBuilder();
    private final ByteBuf key = new ByteBuf();
    private final ByteBuf orderedKey = new ByteBuf();
    private final int[] starts;
    private int orderedGroup = -1;

    RankTuples(KeyTable groups, int perKeys, TupleSink out) {
        this.groups = groups;
        this.out = out;
        starts = new int[perKeys + 1];
    }

    void total(int group, long rows) {
        ByteBuf buffer = begin(group);
        Varint.put(buffer, Cutoff.TOTAL);
        Varint.put(buffer, rows);
        out.accept(builder.build());
    }

    void candidate(int group, Tuple entry) {
        ByteBuf buffer = begin(group);
        buffer.add(entry.bytes, entry.from, entry.keyEnd);
        builder.endKey();
        Varint.put(buffer, entry.groupEnd - entry.from + 1L);
        buffer.add(entry.bytes, entry.keyEnd, entry.end);
        out.accept(builder.build());
    }

    void tiedOut(int group, Tuple worst, long count) {
        ByteBuf buffer = begin(group);
        buffer.add(worst.bytes, worst.from, worst.groupEnd);
        buffer.add(0xFF);
        builder.endKey();
        Varint.put(buffer, Cutoff.TIED_OUT);
        Varint.put(buffer, count);
        out.accept(builder.build());
    }

    private ByteBuf begin(int group) {
        if (group != orderedGroup) {
            orderedGroup = group;
            key.size = 0;
            orderedKey.size = 0;
            groups.appendKey(group, key);
            CompositeKey.split(key.bytes, 0, key.size, starts);
            for (int i = 0; i + 1 < starts.length; i++) {
                Ordered.putKey(key.bytes, starts[i], starts[i + 1] - 1, orderedKey);
            }
        }
        ByteBuf buffer = builder.begin();
        buffer.add(orderedKey.bytes, 0, orderedKey.size);
        builder.endGroup();
        return buffer;
    }

    /** To be called when the handles of groups start anew. */
    void forgetGroups() {
        orderedGroup = -1;
    }

    void finish() {
        out.finish();
    }
}
