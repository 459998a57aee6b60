package dev.podium.internal.exchange;

import dev.podium.internal.aggregate.PackedGroups;
import dev.podium.internal.aggregate.SmallTables;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/** One task's way into a {@link CombiningExchange}. */
public final class GroupWriter implements PackedGroups.Sink {
    private final CombiningExchange exchange;
    private final GroupPartitioner pages;
    private @Nullable TupleSink shortcut;

    GroupWriter(CombiningExchange exchange, GroupPartitioner pages) {
        this.exchange = exchange;
        this.pages = pages;
    }

    public void offerShortcut(TupleSink nextStage) {
        shortcut = nextStage;
    }

    @Override
    public @Nullable TupleSink shortcut() {
        return shortcut;
    }

    @Override
    public SmallTables smallTables() {
        return exchange.smallTables;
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
        pages.accept(groups);
    }

    /**
     * A key must not be both in a small table and in a page, so once there are pages, the tables become pages too. Each task
     * checks after leaving its own, and the last to do so sees all.
     */
    @Override
    public void finish() {
        pages.finish();
        if (exchange.hasPages()) {
            exchange.smallTables.drainTo(pages);
            pages.finish();
        }
    }
}
