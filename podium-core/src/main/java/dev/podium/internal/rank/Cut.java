package dev.podium.internal.rank;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.GroupWatcher;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;

/**
 * Numbers sorted candidates, and lets the best of each group through. It holds one score, never a group. A tuple that
 * it writes has the same group, and as its value the rank, the rows in the group and the cells.
 */
public final class Cut implements TupleSink {
    private final Cutoff cutoff;
    private final Tally tally;
    private final TupleSink out;
    private final GroupWatcher groups = new GroupWatcher();
    private final TupleBuilder builder = new TupleBuilder();
    private final ByteReader in = new ByteReader();
    private final ByteBuf lastScore = new ByteBuf();
    private long kept;
    private long rank;
    private long rows;

    public Cut(Cutoff cutoff, Task task, TupleSink out) {
        this.cutoff = cutoff;
        this.tally = task.tally;
        this.out = out;
    }

    @Override
    public void accept(Tuple tuple) {
        if (groups.startsGroup(tuple)) {
            kept = 0;
            rows = 0;
            lastScore.size = 0;
        }
        int kind = (int) in.reset(tuple.bytes, tuple.keyEnd).varint();
        if (kind == Cutoff.TOTAL) {
            rows += in.varint();
            return;
        }
        int scoreEnd = kind == Cutoff.TIED_OUT ? tuple.keyEnd - 1 : tuple.groupEnd + kind - 1;
        boolean ties = Swar.same(lastScore.bytes, 0, lastScore.size, tuple.bytes, tuple.groupEnd, scoreEnd);
        if (kind != Cutoff.TIED_OUT && (kept < cutoff.limit() || (ties && cutoff.withTies()))) {
            kept++;
            if (!ties) {
                rank = kept;
                lastScore.size = 0;
                lastScore.add(tuple.bytes, tuple.groupEnd, scoreEnd);
            }
            keep(tuple);
        } else if (ties) {
            tally.add(Tally.Count.TIES_CUT, kind == Cutoff.TIED_OUT ? in.varint() : 1);
        }
    }

    private void keep(Tuple tuple) {
        ByteBuf buffer = builder.begin();
        buffer.add(tuple.bytes, tuple.from, tuple.groupEnd);
        builder.endGroup();
        Varint.put(buffer, rank);
        Varint.put(buffer, rows);
        buffer.add(tuple.bytes, in.at, tuple.end);
        tally.add(Tally.Count.SHOWN, 1);
        out.accept(builder.build());
    }

    @Override
    public void finish() {
        out.finish();
    }
}
