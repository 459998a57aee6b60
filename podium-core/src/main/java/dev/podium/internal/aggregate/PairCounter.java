package dev.podium.internal.aggregate;

import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;

/**
 * Serves a {@code distinct} that is the only measure. Rows were then just counted, with the text as the last part of
 * their key. This takes each such pair once, and adds it to its group.
 */
public final class PairCounter implements GroupSink {
    private final StateLayout layout;
    private final PartialGroups groups;
    private final States pair;
    private final int[] starts;

    public PairCounter(Aggregation plan, Task task, TupleSink out) {
        layout = plan.layout();
        starts = new int[plan.keys().parts().size() + 2];
        pair = layout.newState();
        groups = new PartialGroups(layout, task, new GroupTuples(layout, out));
    }

    @Override
    public void accept(byte[] key, int from, int to, States counts, int at) {
        CompositeKey.split(key, from, to, starts);
        int text = starts[starts.length - 2];
        long texts = text < to ? 1 : 0;
        int register = layout.register(0);
        pair.words[0] = counts.words[at];
        pair.words[layout.rowsOnce] = counts.words[at + layout.rowsOnce];
        pair.words[register] = texts * counts.words[at] * Register.ONE_VALUE;
        pair.words[register + 1] = texts;
        groups.accept(key, from, text - 1, pair, 0);
    }

    @Override
    public void finish() {
        groups.finish();
    }
}
