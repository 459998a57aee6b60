package dev.podium.internal.join;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * A lookup in memory: its tuples in pages, and one index over them that many threads fill at once.
 *
 * <pre>
 * index entry   hash (23 bits), 1 | page (24 bits) | offset in the page (16 bits)
 * </pre>
 */
public final class Lookup implements Serializable {
    /** No tuple starts later in a page. */
    public static final int PAGE = 1 << 16;

    /** The most that the index takes for each row. */
    public static final int INDEX_BYTES = 24;

    private static final long ADDRESS_BITS = (1L << 40) - 1;

    private final byte[][] pages;
    private final int[] sizes;
    private final AtomicLongArray index;
    private final KeyHash hash;
    private volatile boolean repeats;

    public Lookup(List<ByteBuf> filled, long rows, KeyHash hash) {
        this.hash = hash;
        pages = new byte[filled.size()][];
        sizes = new int[filled.size()];
        for (int i = 0; i < pages.length; i++) {
            pages[i] = filled.get(i).bytes;
            sizes[i] = filled.get(i).size;
        }
        index = new AtomicLongArray(Math.toIntExact(rows * (rows < 1 << 18 ? 3 : 2) + 1));
    }

    public long bytes() {
        return (long) pages.length * PAGE + 8L * index.length();
    }

    public boolean hasRepeats() {
        return repeats;
    }

    public int pageCount() {
        return pages.length;
    }

    /** Adds a page's rows to the index. Of rows with one key, the first in the file stays. */
    public void indexPage(int page, Probe probe) {
        Tuple row = new Tuple();
        int[] starts = probe.starts;
        for (int at = 0; at < sizes[page]; ) {
            int count = 0;
            for (; count < starts.length && at < sizes[page]; at = row.end) {
                starts[count] = at;
                probe.hashes[count++] = hashOf(row.read(pages[page], at));
            }
            probe.warmIndex(count);
            for (int i = 0; i < count; i++) {
                insert(row.read(pages[page], starts[i]), probe.hashes[i], (long) page << 16 | starts[i], probe.found);
            }
        }
    }

    private void insert(Tuple row, long code, long address, Tuple other) {
        long entry = tagOf(code) | address;
        int slot = slotOf(code);
        while (true) {
            long present = index.get(slot);
            if (present != 0 && !holds(present, code, row.bytes, row.from, row.groupEnd - 1, other)) {
                slot = after(slot);
                continue;
            }
            if (present != 0 && !repeats) {
                repeats = true;
            }
            if ((present != 0 && other.compareKeys(row) < 0) || index.compareAndSet(slot, present, entry)) {
                return;
            }
        }
    }

    /** Reports the rows of a page that repeat a key with other values, once all pages are indexed. */
    public void checkPage(int page, Probe probe, Task task) {
        Tuple row = new Tuple();
        for (int at = 0; at < sizes[page]; at = row.end) {
            row.read(pages[page], at);
            Tuple first = requireNonNull(probe.find(row.bytes, row.from, row.groupEnd - 1));
            if (!JoinPlan.sameValues(first, row)) {
                JoinPlan.reportClash(first, row, task);
                return;
            }
        }
    }

    private long hashOf(Tuple row) {
        return hash.of(row.bytes, row.from, row.groupEnd - 1);
    }

    private int slotOf(long code) {
        return (int) (((code >>> 32) * index.length()) >>> 32);
    }

    private int after(int slot) {
        return slot + 1 == index.length() ? 0 : slot + 1;
    }

    private static long tagOf(long code) {
        return (code >>> 8 | 1) << 40;
    }

    private boolean holds(long entry, long code, byte[] bytes, int from, int to, Tuple row) {
        if ((entry & ~ADDRESS_BITS) != tagOf(code)) {
            return false;
        }
        row.read(pageOf(entry), (int) entry & (PAGE - 1));
        return Swar.same(bytes, from, to, row.bytes, row.from, row.groupEnd - 1);
    }

    private byte[] pageOf(long entry) {
        return pages[(int) ((entry & ADDRESS_BITS) >>> 16)];
    }

    public Probe probe() {
        return new Probe();
    }

    /** One thread's way into the lookup. */
    public final class Probe {
        private final long[] hashes = new long[Batch.CAPACITY];
        private final long[] entries = new long[Batch.CAPACITY];
        private final int[] starts = new int[Batch.CAPACITY];
        private final int[] slots = new int[Batch.CAPACITY];
        private final int[] pageNumbers = new int[Batch.CAPACITY];
        private final int[] offsets = new int[Batch.CAPACITY];
        private final int[] warmth = new int[Batch.CAPACITY];
        private final Tuple found = new Tuple();

        /** Returns a key's row, which is valid until the next call, or null. */
        public @Nullable Tuple find(byte[] bytes, int from, int to) {
            return find(hash.of(bytes, from, to), bytes, from, to);
        }

        /** Hashes a batch of keys and pulls their rows into the cache, so that the misses overlap. */
        void prepare(byte[] bytes, Cells keys, int count) {
            for (int row = 0; row < count; row++) {
                hashes[row] = hash.of(bytes, keys.from[row], keys.to[row]);
            }
            warmIndex(count);
            for (int row = 0; row < count; row++) {
                long entry = entries[row];
                for (int slot = slots[row]; entry != 0 && (entry & ~ADDRESS_BITS) != tagOf(hashes[row]); ) {
                    slot = after(slot);
                    entry = index.getPlain(slot);
                }
                entries[row] = entry;
                pageNumbers[row] = (int) ((entry & ADDRESS_BITS) >>> 16);
                offsets[row] = (int) entry & (PAGE - 1);
            }
            for (int row = 0; row < count && pages.length > 0; row++) {
                byte[] page = pages[pageNumbers[row]];
                warmth[row] = page[offsets[row]] ^ page[offsets[row] + 32];
            }
        }

        private void warmIndex(int count) {
            for (int i = 0; i < count; i++) {
                slots[i] = slotOf(hashes[i]);
            }
            for (int i = 0; i < count; i++) {
                entries[i] = index.getPlain(slots[i]);
            }
        }

        @Nullable
        Tuple findPrepared(byte[] bytes, Cells keys, int row) {
            if (entries[row] == 0) {
                return null;
            }
            return holds(entries[row], hashes[row], bytes, keys.from[row], keys.to[row], found)
                    ? found
                    : find(hashes[row], bytes, keys.from[row], keys.to[row]);
        }

        private @Nullable Tuple find(long code, byte[] bytes, int from, int to) {
            for (int slot = slotOf(code); index.getPlain(slot) != 0; slot = after(slot)) {
                if (holds(index.getPlain(slot), code, bytes, from, to, found)) {
                    return found;
                }
            }
            return null;
        }
    }
}
