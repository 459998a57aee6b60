package dev.podium.internal.rank;

import dev.podium.internal.aggregate.GroupSink;
import dev.podium.internal.aggregate.Measure;
import dev.podium.internal.aggregate.States;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.number.Score;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;

/** Scores final groups, and offers them to the task's {@link TopK}. */
final class GroupRanker implements GroupSink, Candidate {
    private static final byte[] NO_KEY = new byte[ByteBuf.SLACK];

    private final GroupRanking plan;
    private final Task task;
    private final TopK best;
    private final boolean needsTotals;

    private final Score score = new Score();
    private final Score shown = new Score();

    private final ByteBuf printed = new ByteBuf();
    private final int[] starts;

    // The candidate.
    private byte[] key = NO_KEY;
    private States states;
    private int state;

    private int onlyGroup;
    private long ranked;

    GroupRanker(GroupRanking plan, Task task, TupleSink out) {
        this.plan = plan;
        this.task = task;
        best = new TopK(plan.cutoff(), task, out);
        states = plan.layout().newState();
        starts = new int[plan.keyParts() + 1];
        boolean share = false;
        for (GroupRanking.Cell cell : plan.cells()) {
            share |= cell.isShare();
        }
        needsTotals = share;
    }

    @Override
    public void accept(byte[] bytes, int from, int to, States groupStates, int at) {
        int group = group(bytes, from, to);
        if (needsTotals) {
            best.addRows(group, groupStates.words[at + plan.layout().rowsOnce]);
        }
        boolean contends = scoreOrDismiss(group, groupStates, at);
        if (contends) {
            ranked++;
            key = bytes;
            states = groupStates;
            state = at;
            CompositeKey.split(bytes, from, to, starts);
            best.offer(group, best.merit(score.approximate()), this);
        }
        // Only a candidate or a new --per group takes memory.
        if (contends || plan.cutoff().perKeys() > 0) {
            best.makeRoom();
            onlyGroup = 0;
        }
    }

    @Override
    public int sift(States groupStates, int[] places, int count) {
        if (plan.cutoff().perKeys() > 0 || needsTotals || plan.cutoff().limit() == Long.MAX_VALUE) {
            return count;
        }
        int group = overallGroup();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (scoreOrDismiss(group, groupStates, places[i])) {
                places[kept++] = places[i];
            }
        }
        return kept;
    }

    /** Scores a group, and returns whether it may be among the best. If not, it is tallied and done with. */
    private boolean scoreOrDismiss(int group, States groupStates, int at) {
        if (plan.minCount() > 0 && isTooSmall(groupStates, at)) {
            task.tally.add(Tally.Count.TOO_FEW, 1);
        } else if (!plan.by().read(groupStates, at, task.earlier, score)) {
            task.tally.add(Tally.Count.NO_VALUE, 1);
        } else if (best.isHopeless(group, best.merit(score.approximate()))) {
            ranked++;
        } else {
            return true;
        }
        return false;
    }

    /** A group with no value at all is noted as that, unless 0 is its value. */
    private boolean isTooSmall(States groupStates, int at) {
        long values = plan.by().values(groupStates, at);
        return values < plan.minCount() && plan.by().hasValue(groupStates, at);
    }

    private int group(byte[] bytes, int from, int to) {
        int perKeys = plan.cutoff().perKeys();
        if (perKeys > 0) {
            CompositeKey.split(bytes, from, to, starts);
            return best.group(bytes, from, starts[perKeys] - 1);
        }
        return overallGroup();
    }

    private int overallGroup() {
        if (onlyGroup == 0) {
            onlyGroup = best.group(NO_KEY, 0, 0);
        }
        return onlyGroup;
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public void writeTieBreak(ByteBuf out) {
        if (!plan.by().kind().countsRows()) {
            int start = out.size;
            Ordered.putCount(states.words[state], out);
            Ordered.invert(out, start);
        }
        for (int i = plan.cutoff().perKeys(); i < plan.sortedKeys(); i++) {
            Ordered.putKey(key, starts[i], starts[i + 1] - 1, out);
        }
    }

    @Override
    public void writeCells(ByteBuf out) {
        for (int i = 0; i < plan.cells().size(); i++) {
            GroupRanking.Cell cell = plan.cells().get(i);
            Measure measure = cell.measure();
            if (measure == null) {
                Varint.putBytes(out, key, starts[cell.keyPart()], starts[cell.keyPart() + 1] - 1);
                continue;
            }
            printed.size = 0;
            if (measure.read(states, state, task.earlier, shown)) {
                shown.print(printed);
            }
            Varint.putBytes(out, printed.bytes, 0, printed.size);
        }
    }

    @Override
    public void finish() {
        task.tally.add(Tally.Count.RANKED, ranked);
        best.finish();
    }
}
