package dev.podium.internal.exchange;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.task.Halt;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Pages in a store, which are read once, in order, as tuples. */
final class PageQueue implements TupleCursor {
    private final PageStore store;
    private final Halt halt;
    private final ArrayDeque<PageStore.Page> pages = new ArrayDeque<>(4);
    private final Tuple tuple = new Tuple();
    private final byte[] warmth = new byte[24];
    private int warmed;
    private long bytes;
    private int largestPage;
    private @Nullable ByteBuf current;

    PageQueue(PageStore store, Halt halt) {
        this.store = store;
        this.halt = halt;
    }

    void add(PageStore.Page page) {
        pages.add(page);
        bytes += page.size();
        largestPage = Math.max(largestPage, page.size());
    }

    /** Returns the most memory that reading it takes at one time. */
    int openBytes() {
        return Math.max(largestPage, store.pool.pageBytes);
    }

    long bytes() {
        return bytes;
    }

    @Override
    public @Nullable Tuple next() {
        ByteBuf page = current;
        int at = tuple.end;
        if (page == null || at >= page.size) {
            page = nextPage();
            at = 0;
            warmed = 0;
        }
        if (page != null && at + 128 > warmed) {
            warm(page, Math.max(at, warmed));
        }
        return page == null ? null : tuple.read(page.bytes, at);
    }

    /** Reads ahead, since a merge follows more pages at once than the processor does by itself. */
    private void warm(ByteBuf page, int from) {
        warmed = from + 64 * warmth.length;
        for (int i = 0; i < warmth.length && from + 64 * i < page.size; i++) {
            warmth[i] = page.bytes[from + 64 * i];
        }
    }

    /** Returns the next page, which is valid until the next call, or null. */
    @Nullable
    ByteBuf nextPage() {
        halt.check();
        if (current != null) {
            store.pool.recycle(current);
        }
        PageStore.Page next = pages.poll();
        current = next == null ? null : store.take(next);
        return current;
    }
}
