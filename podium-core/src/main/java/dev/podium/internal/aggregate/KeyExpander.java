package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.join.Lookup;
import dev.podium.internal.table.CompositeKey;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.text.TextFunction;
import dev.podium.internal.tuple.Tuple;

/** Follows a {@link KeyRecipe}: gives the final keys of a raw key, one for each combination of pieces. */
public final class KeyExpander {
    /** Takes final keys. */
    public interface Target {
        /** Takes a key. It is {@code first} unless the same {@code --per} group already had one of this raw key. */
        void accept(ByteBuf key, boolean first);
    }

    private final int[] raw;
    private final int[] parts;
    private final JoinPlan[] joins;
    private final Lookup.Probe[] probes;
    private final KeyRecipe.Derived[] derived;
    private final TextFunction[] functions;
    private final Pieces[] results;
    private final Tally tally;
    private final Target target;

    private final byte[][] bytes;
    private final int[] from;
    private final int[] to;
    private final int[] starts;
    private final ByteReader in = new ByteReader();
    private final ByteBuf key = new ByteBuf();

    public KeyExpander(KeyRecipe recipe, Task task, Target target) {
        this.target = target;
        tally = task.tally;
        raw = IntLists.toArray(recipe.raw());
        parts = IntLists.toArray(recipe.parts());
        joins = recipe.joins().toArray(new JoinPlan[0]);
        probes = new Lookup.Probe[joins.length];
        for (int i = 0; i < joins.length; i++) {
            probes[i] = joins[i].lookup().probe();
        }
        derived = recipe.derived().toArray(new KeyRecipe.Derived[0]);
        functions = new TextFunction[derived.length];
        results = new Pieces[derived.length];
        for (int i = 0; i < derived.length; i++) {
            functions[i] = derived[i].call().open();
            results[i] = new Pieces();
        }
        bytes = new byte[recipe.slots()][];
        from = new int[recipe.slots()];
        to = new int[recipe.slots()];
        starts = new int[raw.length + 1];
    }

    /** Expands a raw key that stands for this many rows. */
    public void expand(byte[] rawKey, int start, int end, long rows) {
        CompositeKey.split(rawKey, start, end, starts);
        for (int i = 0; i < raw.length; i++) {
            set(raw[i], rawKey, starts[i], starts[i + 1] - 1);
        }
        for (int i = 0; i < joins.length; i++) {
            join(joins[i], probes[i], rows);
        }
        derive(0, true);
    }

    private void join(JoinPlan join, Lookup.Probe probe, long rows) {
        Tuple match = probe.find(bytes[join.keySlot], from[join.keySlot], to[join.keySlot]);
        if (match == null) {
            tally.add(Tally.Count.UNMATCHED, join.number, rows);
            for (int slot : join.targets) {
                set(slot, bytes[join.keySlot], 0, 0);
            }
            return;
        }
        in.reset(match.bytes, match.keyEnd);
        for (int slot : join.targets) {
            int start = in.skipBytes();
            set(slot, match.bytes, start, in.at);
        }
    }

    private void derive(int depth, boolean first) {
        if (depth == derived.length) {
            emit(first);
            return;
        }
        KeyRecipe.Derived value = derived[depth];
        Pieces pieces = results[depth];
        pieces.clear();
        functions[depth].apply(bytes[value.source()], from[value.source()], to[value.source()], pieces);
        for (int i = 0; i < pieces.count(); i++) {
            set(value.target(), pieces.data.bytes, pieces.from(i), pieces.to(i));
            derive(depth + 1, first && (i == 0 || value.per()));
        }
    }

    private void emit(boolean first) {
        key.size = 0;
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                key.add(CompositeKey.SEPARATOR);
            }
            key.add(bytes[parts[i]], from[parts[i]], to[parts[i]]);
        }
        target.accept(key, first);
    }

    private void set(int slot, byte[] source, int start, int end) {
        bytes[slot] = source;
        from[slot] = start;
        to[slot] = end;
    }
}
