package dev.podium.internal.aggregate;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.task.Task;

/**
 * Combines one task's rows before they meet the others'. The table grows only while keys repeat enough to pay for the
 * cache misses. Otherwise it stays small, and is flushed whenever it is full.
 */
public final class PartialGroups implements GroupSink {
    private static final int CACHED_KEYS = 1 << 15;

    final GroupTable table;
    private final StateLayout layout;
    private final GroupSink out;
    private final long share;
    private int limit = CACHED_KEYS;
    private long arrivals;

    public PartialGroups(StateLayout layout, Task task, GroupSink out) {
        this.layout = layout;
        this.out = out;
        table = new GroupTable(layout, task.hash);
        share = task.share;
    }

    @Override
    public void accept(byte[] key, int from, int to, States states, int at) {
        int own = table.stateOf(key, from, to);
        layout.merge(table.states, own, states, at);
        arrived(1);
    }

    /** Notes that rows were added to the table, and flushes it if it is full. */
    void arrived(int count) {
        arrivals += count;
        if (table.size() >= limit - Batch.CAPACITY && keysRepeat()) {
            limit *= 2;
        } else if (table.size() >= limit - Batch.CAPACITY || table.exceeds(share)) {
            table.drainTo(out);
            arrivals = 0;
        }
    }

    /** Asks for the repeats that a million equally likely keys would give by now. */
    private boolean keysRepeat() {
        return arrivals - table.size() > (double) table.size() * table.size() / 2_000_000;
    }

    void flush() {
        table.drainTo(out);
    }

    @Override
    public void finish() {
        flush();
        out.finish();
    }
}
