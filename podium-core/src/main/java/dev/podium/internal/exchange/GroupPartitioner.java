package dev.podium.internal.exchange;

import dev.podium.internal.aggregate.PackedGroups;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.tuple.Tuple;

/**
 * Deals the groups of a combining stage into pages. Packed ones are gathered in a small bundle for each partition first,
 * which stays in the cache.
 */
public final class GroupPartitioner implements PackedGroups.Sink {
    private static final int LARGEST_BUNDLE = 480;

    /** Room for the record that fills a bundle, and what is written behind it. */
    private static final int OVERRUN = 24;

    private final Partitioner pages;
    private final KeyHash hash;
    private final int bundleBytes;
    private final int stride;
    private final byte[] bundles;

    /** Where each partition's next record goes. */
    private final int[] ends;

    private final int[] chosen = new int[Batch.CAPACITY];
    private final Tuple bundle = new Tuple();

    /** The longest key so far. */
    private int keyBytes;

    public GroupPartitioner(int partitions, KeyHash hash, PageStore.Pool pool, Partitioner.Target target) {
        this.hash = hash;
        pages = new Partitioner(partitions, hash, pool, target);
        bundleBytes = Math.min(LARGEST_BUNDLE, pool.pageBytes / 4);
        stride = bundleBytes + OVERRUN;
        bundles = new byte[partitions * stride + ByteBuf.SLACK];
        ends = new int[partitions];
        for (int partition = 0; partition < partitions; partition++) {
            ends[partition] = partition * stride;
        }
    }

    @Override
    public void accept(Tuple tuple) {
        pages.accept(tuple);
    }

    @Override
    public void acceptAll(ByteBuf stored) {
        pages.acceptAll(stored);
    }

    @Override
    public void accept(PackedGroups groups) {
        int longest = groups.longestKey();
        if (longest > keyBytes) {
            releaseAll();
            keyBytes = longest;
        }
        groups.choosePartitions(hash, ends.length, chosen);
        for (int group = 0; (group = gatherUntilFull(groups, group)) < groups.count; group++) {
            release(chosen[group]);
        }
    }

    private int gatherUntilFull(PackedGroups groups, int first) {
        int recordBytes = groups.recordBytes(keyBytes);
        int group = first;
        for (; group < groups.count; group++) {
            int partition = chosen[group];
            int at = ends[partition];
            groups.write(group, keyBytes, bundles, at);
            ends[partition] = at + recordBytes;
            if (at + recordBytes >= partition * stride + bundleBytes) {
                break;
            }
        }
        return group;
    }

    private void release(int partition) {
        int start = partition * stride;
        int end = ends[partition];
        if (end > start) {
            bundles[end] = (byte) keyBytes;
            pages.add(partition, bundle.set(bundles, start, start, end, end + 1));
            ends[partition] = start;
        }
    }

    private void releaseAll() {
        for (int partition = 0; partition < ends.length; partition++) {
            release(partition);
        }
    }

    @Override
    public void finish() {
        releaseAll();
        pages.finish();
    }
}
