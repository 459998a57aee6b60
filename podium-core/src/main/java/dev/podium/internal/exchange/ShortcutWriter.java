package dev.podium.internal.exchange;

import dev.podium.internal.aggregate.PackedGroups;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;

/** A combining exchange's writer that offers a {@link #shortcut}. */
public record ShortcutWriter(PackedGroups.Sink merged, TupleSink shortcut) implements PackedGroups.Sink {
    @Override
    public void accept(Tuple tuple) {
        merged.accept(tuple);
    }

    @Override
    public void acceptAll(ByteBuf stored) {
        merged.acceptAll(stored);
    }

    @Override
    public void accept(PackedGroups groups) {
        merged.accept(groups);
    }

    @Override
    public void finish() {
        merged.finish();
    }
}
