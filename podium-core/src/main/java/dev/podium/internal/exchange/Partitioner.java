package dev.podium.internal.exchange;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/** Deals tuples into pages by the hash of their group. Those that it accepts keep their order in a partition. */
public final class Partitioner implements TupleSink {
    /** Takes over full pages. */
    public interface Target {
        void accept(int partition, ByteBuf page);
    }

    private static final int AT_ONCE = 256;
    private static final int STAGED_BYTES = 8 << 10;

    private final KeyHash hash;
    private final PageStore.Pool pool;
    private final Target target;
    private final @Nullable ByteBuf[] open;

    /** Single tuples wait here, so that the cache misses at the ends of their pages overlap. */
    private final ByteBuf staged = new ByteBuf();

    private final Tuple view = new Tuple();
    private final int[] starts = new int[AT_ONCE + 1];
    private final int[] partitionOf = new int[AT_ONCE];
    private final int[] warmth = new int[AT_ONCE];

    public Partitioner(int partitions, KeyHash hash, PageStore.Pool pool, Target target) {
        this.hash = hash;
        this.pool = pool;
        this.target = target;
        open = new ByteBuf[partitions];
    }

    @Override
    public void accept(Tuple tuple) {
        if (open.length == 1) {
            add(0, tuple);
            return;
        }
        tuple.writeTo(staged);
        if (staged.size > STAGED_BYTES) {
            dealStaged();
        }
    }

    /** Adds a tuple to a partition at once, ahead of any that wait. */
    void add(int partition, Tuple tuple) {
        tuple.writeTo(pageWithRoom(partition, tuple.storedSize()));
    }

    @Override
    public void acceptAll(ByteBuf stored) {
        dealStaged();
        deal(stored);
    }

    private void dealStaged() {
        deal(staged);
        staged.size = 0;
    }

    private void deal(ByteBuf stored) {
        for (int at = 0; at < stored.size; ) {
            int count = choosePartitions(stored, at);
            warmPages(count);
            append(stored.bytes, count);
            at = starts[count];
        }
    }

    private int choosePartitions(ByteBuf stored, int from) {
        byte[] bytes = stored.bytes;
        int count = 0;
        int at = from;
        for (; at < stored.size && count < AT_ONCE; at = view.end) {
            view.read(bytes, at);
            starts[count] = at;
            partitionOf[count++] = hash.partition(bytes, view.from, view.groupEnd, open.length);
        }
        starts[count] = at;
        return count;
    }

    private void warmPages(int count) {
        for (int i = 0; i < count; i++) {
            ByteBuf page = open[partitionOf[i]];
            if (page != null) {
                warmth[i] = page.bytes[page.size + 64];
            }
        }
    }

    private void append(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            int length = starts[i + 1] - starts[i];
            ByteBuf page = pageWithRoom(partitionOf[i], length);
            Swar.copy(bytes, starts[i], page.bytes, page.size, length);
            page.size += length;
        }
    }

    private ByteBuf pageWithRoom(int partition, int bytes) {
        ByteBuf page = open[partition];
        return page != null && page.size + bytes <= pool.pageBytes ? page : turnPage(partition, bytes);
    }

    private ByteBuf turnPage(int partition, int bytes) {
        release(partition);
        ByteBuf page = pool.take(bytes);
        open[partition] = page;
        return page;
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
        dealStaged();
        for (int partition = 0; partition < open.length; partition++) {
            release(partition);
        }
    }
}
