package dev.podium.internal.rank;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.KeyTable;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;

/**
 * One task's best candidates in each {@code --per} group. Nothing is keyed by score, so no tie is lost: one that does
 * not fit is counted or, with {@code --with-ties}, passed on. When memory runs short, all is passed on early.
 */
final class TopK {
    // The words of a group's state.
    private static final int FLOOR = 0;
    private static final int HEAP = 1;
    private static final int TIED_OUT = 2;
    private static final int ROWS = 3;

    /** The floor is stored XOR this, so that a new state has none. */
    private static final long NO_FLOOR = Double.doubleToRawLongBits(Double.NEGATIVE_INFINITY);

    private static final int FLUSHED_AT_ONCE = 64;

    private final Cutoff cutoff;
    private final long share;
    private final RankTuples out;
    private final KeyTable groups;
    private final Heaps heaps = new Heaps();
    private final TupleBuilder builder = new TupleBuilder();
    private final Tuple worst = new Tuple();
    private final Tuple evicted = new Tuple();
    private final int[] starts = new int[Batch.CAPACITY];

    TopK(Cutoff cutoff, Task task, TupleSink sink) {
        this.cutoff = cutoff;
        share = Math.min(task.share, 1L << 30);
        groups = new KeyTable(4, task.hash);
        out = new RankTuples(groups, cutoff.perKeys(), sink);
    }

    /** Returns a handle on a {@code --per} group, which holds until {@link #makeRoom}. */
    int group(byte[] key, int from, int to) {
        return groups.add(key, from, to);
    }

    void groups(byte[] bytes, Cells keys, int count, int[] handles) {
        groups.addAll(bytes, keys, count, handles);
    }

    void addRows(int group, long rows) {
        groups.words[group + ROWS] += rows;
    }

    /** Turns an approximate score into a merit, of which more is better. */
    double merit(double score) {
        return cutoff.bottom() ? -score : score;
    }

    boolean isHopeless(int group, double merit) {
        return merit < floor(group);
    }

    /** Returns the merit below which a candidate is hopeless. That stays so when all has been passed on. */
    double floor(int group) {
        return Double.longBitsToDouble(groups.words[group + FLOOR] ^ NO_FLOOR);
    }

    /** Pulls the heaps of some groups into the cache. */
    void warm(int[] handles, int count) {
        for (int i = 0; i < count; i++) {
            starts[i] = (int) (groups.words[handles[i] + HEAP] >>> 32);
        }
        heaps.warm(starts, count);
    }

    void offer(int group, double merit, Candidate candidate) {
        long[] state = groups.words;
        int start = (int) (state[group + HEAP] >>> 32);
        int size = (int) state[group + HEAP];
        ByteBuf buffer = builder.begin();
        candidate.score().writeOrdered(buffer);
        if (!cutoff.bottom()) {
            Ordered.invert(buffer, 0);
        }
        builder.endGroup();
        int order = size < cutoff.limit() ? -1 : compareScores(merit, builder.build(), start);
        if (order > 0) {
            return;
        }
        candidate.writeTieBreak(buffer);
        builder.endKey();
        boolean tiedOut = order == 0 && builder.build().compareKeys(worst) > 0;
        if (tiedOut && !cutoff.withTies()) {
            state[group + TIED_OUT]++;
            return;
        }
        candidate.writeCells(buffer);
        if (tiedOut || cutoff.limit() == Long.MAX_VALUE) {
            out.candidate(group, builder.build());
            return;
        }
        if (size < cutoff.limit()) {
            start = heaps.push(start, size++, cutoff.limit(), merit, builder.build());
            state[group + HEAP] = (long) start << 32 | size;
        } else {
            evict(group, start, size, merit);
        }
        if (size == cutoff.limit()) {
            state[group + FLOOR] = Double.doubleToRawLongBits(Heaps.floor(heaps.merit(start))) ^ NO_FLOOR;
        }
    }

    /** Compares with the worst of a heap: above 0 is worse. If they are equal, that one is left in {@link #worst}. */
    private int compareScores(double merit, Tuple scored, int start) {
        if (heaps.merit(start) < Heaps.floor(merit)) {
            return -1;
        }
        heaps.read(heaps.address(start), worst);
        return Swar.compare(scored.bytes, scored.from, scored.groupEnd, worst.bytes, worst.from, worst.groupEnd);
    }

    private void evict(int group, int start, int size, double merit) {
        long address = heaps.address(start);
        double evictedMerit = heaps.merit(start);
        heaps.replaceWorst(start, size, merit, builder.build());
        if (evictedMerit < Heaps.floor(heaps.merit(start))
                || compareScores(evictedMerit, heaps.read(address, evicted), start) != 0) {
            groups.words[group + TIED_OUT] = 0;
        } else if (cutoff.withTies()) {
            out.candidate(group, evicted);
        } else {
            groups.words[group + TIED_OUT]++;
        }
    }

    /** Passes all on if memory is short. */
    void makeRoom() {
        if (groups.exceeds(share - heaps.bytes())) {
            flush();
        }
    }

    private void flush() {
        for (int first = 0; first < groups.size(); first += FLUSHED_AT_ONCE) {
            int until = Math.min(groups.size(), first + FLUSHED_AT_ONCE);
            warmTuples(first, until);
            for (int number = first; number < until; number++) {
                passOn(groups.stateOf(number));
            }
        }
        groups.clear();
        heaps.clear();
        out.forgetGroups();
    }

    private void warmTuples(int first, int until) {
        int count = 0;
        for (int number = first; number < until; number++) {
            long heap = groups.words[groups.stateOf(number) + HEAP];
            for (int i = 0; i < (int) heap && count < starts.length; i++) {
                starts[count++] = (int) (heap >>> 32) + i;
            }
        }
        heaps.warm(starts, count);
    }

    private void passOn(int group) {
        int start = (int) (groups.words[group + HEAP] >>> 32);
        int size = (int) groups.words[group + HEAP];
        if (groups.words[group + ROWS] > 0) {
            out.total(group, groups.words[group + ROWS]);
        }
        for (int entry = start; entry < start + size; entry++) {
            out.candidate(group, heaps.read(heaps.address(entry), worst));
        }
        if (groups.words[group + TIED_OUT] > 0) {
            out.tiedOut(group, heaps.read(heaps.address(start), worst), groups.words[group + TIED_OUT]);
        }
    }

    void finish() {
        flush();
        out.finish();
    }
}
