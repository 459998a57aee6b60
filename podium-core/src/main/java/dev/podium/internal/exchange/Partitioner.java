package dev.podium.internal.exchange;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/** Deals tuples into pages by the hash of their group, keeping their order within each partition. */
public final class Partitioner implements TupleSink {
    /** Takes over full pages. */
    public interface Target {
        void accept(int partition, ByteBuf page);
    }

    private final KeyHash hash;
    private final PageStore.Pool pool;
    private final Target target;
    private final @Nullable ByteBuf[] open;

    public Partitioner(int partitions, KeyHash hash, PageStore.Pool pool, Target target) {
        this.hash = hash;
        this.pool = pool;
        this.target = target;
        open = new ByteBuf[partitions];
    }

    @Override
    public void accept(Tuple tuple) {
        int partition = open.length == 1 ? 0 : hash.partition(tuple.bytes, tuple.from, tuple.groupEnd, open.length);
        ByteBuf page = open[partition];
        if (page == null || page.size + tuple.storedSize() > pool.pageBytes) {
            release(partition);
            page = pool.take(tuple.storedSize());
            open[partition] = page;
        }
        tuple.writeTo(page);
    }

    private void release(int partition) {
        ByteBuf page = open[partition];
        if (page != null) {
            open[partition] = null;
            target.accept(partition, page);
        }
    }

    @Override
    public void finish() {
        for (int partition = 0; partition < open.length; partition++) {
            release(partition);
        }
    }
}
