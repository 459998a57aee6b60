package dev.podium.internal.aggregate;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;

/**
 * Serves a {@code distinct} that is the only measure. Rows were then just counted, with the text as the last part of
 * their key. This takes each such pair once, and adds it to its group.
 */
public final class PairCounter implements GroupSink {
    private final StateLayout layout;
    private final int parts;
    private final PartialGroups groups;
    private final Cells groupKeys = new Cells();
    private final int[] groupPlaces = new int[Batch.CAPACITY];

    public PairCounter(Aggregation plan, Task task, TupleSink out) {
        layout = plan.layout();
        parts = plan.keys().parts().size();
        groups = new PartialGroups(layout, task, new GroupTuples(layout, out));
    }

    /** Pairs come from a table, and so in batches. This serves any other caller. */
    @Override
    public void accept(byte[] key, int from, int to, States counts, int at) {
        Cells onePair = new Cells();
        onePair.set(0, from, to);
        acceptAll(key, onePair, 1, counts, new int[] {at});
    }

    @Override
    public void acceptAll(byte[] bytes, Cells pairs, int count, States counts, int[] places) {
        CompositeKey.keepParts(bytes, pairs, count, parts, groupKeys);
        States states = groups.beginRows(bytes, groupKeys, count, groupPlaces);
        add(pairs, count, counts.words, places, states.words);
        groups.endRows(bytes, groupKeys, count, groupPlaces);
    }

    private void add(Cells pairs, int count, long[] counts, int[] places, long[] words) {
        int register = layout.register(0);
        for (int i = 0; i < count; i++) {
            int at = groupPlaces[i];
            long rows = counts[places[i]];
            long texts = (groupKeys.to[i] + 1L - pairs.to[i]) >>> 63;
            words[at] += rows - 1; // The pair itself was counted as a row.
            if (layout.rowsOnce > 0) {
                words[at + 1] += counts[places[i] + 1];
            }
            words[at + register] += texts * rows * Register.ONE_VALUE;
            words[at + register + 1] += texts;
        }
    }

    @Override
    public void finish() {
        groups.finish();
    }
}
