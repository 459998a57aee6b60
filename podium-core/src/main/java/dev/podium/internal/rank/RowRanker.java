package dev.podium.internal.rank;

import dev.podium.internal.aggregate.KeyExpander;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.Score;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Offers rows to the task's {@link TopK}, and copies only those that beat the worst one kept. */
final class RowRanker implements BatchSink, Candidate, KeyExpander.Target {
    private final RowRanking plan;
    private final Tally tally;
    private final TopK best;
    private final CompositeKey rawKey;
    private final @Nullable KeyExpander expander;
    private final int[] shown;
    private final Cells[] shownCells;
    private final int[] groups = new int[Batch.CAPACITY];
    private final int[] hopeful = new int[Batch.CAPACITY];
    private final double[] merits = new double[Batch.CAPACITY];
    private final Cells hopefulKeys = new Cells();
    private final NumberedFloors floors;
    private final int[] starts;
    private final Score score = new Score();
    private final ByteBuf printed = new ByteBuf();

    // The candidate.
    private Batch batch;
    private int row;
    private byte[] key = new byte[0];

    RowRanker(RowRanking plan, Task task, TupleSink out) {
        this.plan = plan;
        tally = task.tally;
        best = new TopK(plan.cutoff(), task, out);
        floors = new NumberedFloors(task);
        rawKey = plan.per().rawKey();
        shown = IntLists.toArray(plan.shown());
        shownCells = new Cells[shown.length];
        starts = new int[plan.cutoff().perKeys() + 1];
        batch = new Batch(printed, 0, task);
        expander = plan.per().changesNothing() ? null : new KeyExpander(plan.per(), task, this);
    }

    @Override
    public void accept(Batch rows) {
        batch = rows;
        Cells keys = rawKey.of(rows);
        Numbers scores = rows.numbers(plan.by());
        if (expander == null) {
            offerAll(keys, scores);
        } else {
            fetchShown();
            for (row = 0; row < rows.size; row++) {
                if (scores.get(row, score.value)) {
                    expander.expand(rows.data.bytes, keys.from[row], keys.to[row], 1);
                } else {
                    tally.add(Tally.Count.NO_VALUE, 1);
                }
            }
        }
        best.makeRoom();
    }

    private void offerAll(Cells keys, Numbers scores) {
        byte[] bytes = batch.data.bytes;
        int count = listScored(scores);
        tally.add(Tally.Count.NO_VALUE, batch.size - count);
        tally.add(Tally.Count.RANKED, count);
        if (plan.cutoff().perKeys() == 0) {
            Arrays.fill(groups, best.group(bytes, 0, 0));
        } else {
            count = floors.sift(bytes, keys, batch.size, merits, hopeful, count);
            findGroups(bytes, keys, count);
        }
        count = keepHopeful(count);
        if (count == 0) {
            return;
        }

        batch.keep(hopeful, count);
        fetchShown();
        best.warm(groups, count);
        for (row = 0; row < count; row++) {
            scores.get(row, score.value);
            offer(groups[row], bytes, hopefulKeys.from[row], hopefulKeys.to[row]);
            floors.raise(hopeful[row], best.floor(groups[row]));
        }
    }

    private void fetchShown() {
        for (int i = 0; i < shown.length; i++) {
            shownCells[i] = batch.cells(shown[i]);
        }
    }

    private int listScored(Numbers scores) {
        int count = 0;
        for (int i = 0; i < batch.size; i++) {
            if (scores.get(i, score.value)) {
                merits[i] = best.merit(score.value.approximate());
                hopeful[count++] = i;
            }
        }
        return count;
    }

    private void findGroups(byte[] bytes, Cells keys, int count) {
        for (int i = 0; i < count; i++) {
            hopefulKeys.set(i, keys.from[hopeful[i]], keys.to[hopeful[i]]);
        }
        best.groups(bytes, hopefulKeys, count, groups);
    }

    private int keepHopeful(int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int candidate = hopeful[i];
            int group = groups[i];
            hopeful[kept] = candidate;
            groups[kept] = group;
            hopefulKeys.set(kept, hopefulKeys.from[i], hopefulKeys.to[i]);
            kept += best.isHopeless(group, merits[candidate]) ? 0 : 1;
        }
        return kept;
    }

    @Override
    public void accept(ByteBuf perKey, boolean first) {
        tally.add(Tally.Count.RANKED, 1);
        offer(best.group(perKey.bytes, 0, perKey.size), perKey.bytes, 0, perKey.size);
    }

    private void offer(int group, byte[] perKey, int from, int to) {
        double merit = best.merit(score.approximate());
        if (!best.isHopeless(group, merit)) {
            key = perKey;
            CompositeKey.split(perKey, from, to, starts);
            best.offer(group, merit, this);
        }
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public void writeTieBreak(ByteBuf out) {
        Position.write(batch.file, batch.offset(row), out);
    }

    @Override
    public void writeCells(ByteBuf out) {
        for (int i = 0; i + 1 < starts.length; i++) {
            Varint.putBytes(out, key, starts[i], starts[i + 1] - 1);
        }
        byte[] data = batch.data.bytes;
        for (Cells cells : shownCells) {
            Varint.putBytes(out, data, cells.from[row], cells.to[row]);
        }
        printed.size = 0;
        score.print(printed);
        Varint.putBytes(out, printed.bytes, 0, printed.size);
    }

    @Override
    public void finish() {
        best.finish();
    }
}
