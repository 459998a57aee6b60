package dev.podium.internal.aggregate;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.bytes.Zeros;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Task;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Combines one task's rows before they meet the others'. The table grows only while keys repeat enough to pay for the
 * cache misses. When they do not, rows go past it for a long while, each as a group of its own.
 */
public final class PartialGroups implements GroupSink {
    private static final int TRIAL_KEYS = 1 << 15;

    /** Lists need the table, so it then gets longer to show that keys repeat, as those of a round of sensors do late. */
    private static final int LIST_TRIAL_KEYS = 1 << 18;

    private static final int BYPASS_FACTOR = 64;
    private static final int FEW_KEYS = 1 << 17;

    private final GroupTable table;
    private final WaitingGroups waiting;
    private final StateLayout layout;
    private final GroupSink out;
    private final long share;
    private final List<ValueLists> lists = new ArrayList<>();
    private int limit = TRIAL_KEYS;
    private long arrivals;
    private boolean drained;

    /** The rows that are still to go past the table. */
    private long bypass;

    private @Nullable States rowStates;

    public PartialGroups(StateLayout layout, Task task, GroupSink out) {
        this.layout = layout;
        this.out = out;
        table = new GroupTable(layout, task.hash, task.share / 8);
        waiting = new WaitingGroups(layout);
        share = task.share;
    }

    /** Returns lists for the groups in the table, which are passed on with them. */
    ValueLists newLists(int register, boolean counts, long memory, GroupSink listsOut) {
        limit = LIST_TRIAL_KEYS;
        ValueLists added = new ValueLists(table, layout, register, counts, memory, listsOut);
        lists.add(added);
        return added;
    }

    /** Returns whether rows now get their states in the table. */
    boolean usesTable() {
        return bypass <= 0;
    }

    /** Returns whether so few keys have come that the table has held them all, and quickly. */
    boolean hasFewKeys() {
        return !drained && table.size() < FEW_KEYS;
    }

    /** Counts rows, and gives the place of each one's state, which can be added to until {@link #endRows}. */
    States beginRows(byte[] bytes, Cells keys, int count, int[] places) {
        if (usesTable()) {
            table.count(bytes, keys, count, places);
            return table.states;
        }
        States own = rowStates != null ? rowStates : new States(new long[Batch.CAPACITY * layout.width]);
        rowStates = own;
        Zeros.fill(own.words, count * layout.width);
        own.bigs.clear();
        for (int row = 0; row < count; row++) {
            places[row] = row * layout.width;
            own.words[row * layout.width] = 1;
        }
        return own;
    }

    /** Does the same while it {@link #usesTable}, but leaves the counting to the caller. */
    void beginUncountedRows(byte[] bytes, Cells keys, int count, int[] places) {
        table.locate(bytes, keys, count, places);
    }

    void endRows(byte[] bytes, Cells keys, int count, int[] places) {
        if (usesTable()) {
            arrived(count);
            return;
        }
        out.acceptAll(bytes, keys, count, requireNonNull(rowStates), places);
        bypass -= count;
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        if (waiting.add(key, from, to, states, at)) {
            mergeWaiting();
        }
    }

    private void mergeWaiting() {
        int count = waiting.size();
        waiting.mergeInto(table);
        arrived(count);
    }

    private void arrived(int count) {
        arrivals += count;
        boolean full = table.size() >= limit - Batch.CAPACITY;
        if (full && keysRepeat()) {
            limit *= 2;
        } else if (full || table.exceeds(share)) {
            bypass = arrivals - table.size() < table.size() / 8 ? BYPASS_FACTOR * arrivals : 0;
            drain();
            arrivals = 0;
        }
    }

    /** Asks for the repeats that a million equally likely keys would give by now. */
    private boolean keysRepeat() {
        return arrivals - table.size() > (double) table.size() * table.size() / 2_000_000;
    }

    private void drain() {
        flushLists();
        table.drainTo(out);
        drained = true;
    }

    private void flushLists() {
        for (ValueLists some : lists) {
            some.flush();
        }
    }

    /** Passes all on. Nothing can be added afterwards. */
    void flushTo(GroupSink sink) {
        mergeWaiting();
        flushLists();
        SmallTables small = sink.smallTables();
        if (small == null || drained || table.size() == 0 || !small.offer(table, share)) {
            table.drainTo(sink);
        }
    }

    @Override
    public void finish() {
        flushTo(out);
        out.finish();
    }
}
