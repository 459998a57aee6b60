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
    private long bytes;
    private @Nullable ByteBuf current;

    PageQueue(PageStore store, Halt halt) {
        this.store = store;
        this.halt = halt;
    }

    void add(PageStore.Page page) {
        pages.add(page);
        bytes += page.size();
    }

    long bytes() {
        return bytes;
    }

    @Override
    public @Nullable Tuple next() {
        ByteBuf page = current;
        return page != null && tuple.end < page.size ? tuple.read(page.bytes, tuple.end) : turnPage();
    }

    private @Nullable Tuple turnPage() {
        halt.check();
        if (current != null) {
            store.pool.recycle(current);
        }
        PageStore.Page next = pages.poll();
        current = next == null ? null : store.take(next);
        return current == null ? null : tuple.read(current.bytes, 0);
    }
}
