package dev.podium.internal.exchange;

import dev.podium.internal.aggregate.GroupSink;
import dev.podium.internal.aggregate.GroupTable;
import dev.podium.internal.aggregate.GroupTuples;
import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges the tuples of each key. When the keys outgrow its share of memory, it deals them out, and takes each part. */
public final class Combiner {
    private static final int PARTS = 16;

    private final StateLayout layout;
    private final Task task;
    private final PageStore store;
    private final GroupTable table;
    private KeyHash hash;
    private List<PageQueue> parts = List.of();
    private @Nullable GroupSink overflow;

    public Combiner(StateLayout layout, Task task, PageStore store) {
        this.layout = layout;
        this.task = task;
        this.store = store;
        // All keys here share a partition, so the hash that chose it would not spread them.
        hash = task.hash.next().next();
        table = new GroupTable(layout, hash, 0);
    }

    public void accept(ByteBuf page) {
        for (int at = 0; at < page.size; ) {
            at = table.mergeSome(page, at);
            if (table.exceeds(2 * task.share)) {
                table.drainTo(overflow());
            }
        }
    }

    void acceptAll(PageQueue pages) {
        for (ByteBuf page = pages.nextPage(); page != null; page = pages.nextPage()) {
            accept(page);
        }
    }

    private GroupSink overflow() {
        if (overflow == null) {
            List<PageQueue> queues = new ArrayList<>();
            for (int i = 0; i < PARTS; i++) {
                queues.add(new PageQueue(store, task.halt));
            }
            parts = queues;
            hash = hash.next();
            TupleSink dealer = new GroupPartitioner(
                    PARTS, hash, store.pool, (part, page) -> queues.get(part).add(store.put(page)));
            overflow = new GroupTuples(layout, dealer);
        }
        return overflow;
    }

    /**
     * Gives each key once to a sink, without finishing it, and is then ready for more.
     */
    public void drainTo(TupleSink out) {
        if (overflow == null) {
            table.drainInto(out, null);
            return;
        }
        table.drainTo(overflow);
        overflow.finish();
        overflow = null;
        for (PageQueue part : parts) {
            acceptAll(part);
            drainTo(out);
        }
    }
}
