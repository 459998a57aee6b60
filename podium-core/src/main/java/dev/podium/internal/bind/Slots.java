package dev.podium.internal.bind;

import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.row.CheckText;
import dev.podium.internal.row.Derive;
import dev.podium.internal.row.FileNumber;
import dev.podium.internal.row.Step;
import dev.podium.internal.row.WholeRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the slots of one feed's batches, and adds the steps that fill them when they are first asked for. The steps
 * fall into segments: each join ends one, since the rows may have to go through a shuffle there.
 */
final class Slots {
    /** How far a cell is checked. */
    enum Form {
        RAW,
        VALID,
        NORMAL
    }

    private static final int NEVER_IN_A_BATCH = Integer.MAX_VALUE;

    final List<List<Step>> segments = new ArrayList<>();

    /** For each lookup, its own slots. */
    final List<Slots> lookups = new ArrayList<>();

    /** For a lookup: its slots that rows are to get, and the slots where they get them. */
    final List<Integer> exported = new ArrayList<>();

    final List<Integer> targets = new ArrayList<>();

    private final Binding binding;
    private final int feed;
    private final Map<String, Integer> known = new HashMap<>();
    private final List<@Nullable ColumnRef> scanned = new ArrayList<>();

    /** For each slot, the first segment that it is filled in. */
    private final List<Integer> births = new ArrayList<>();

    private final Map<Integer, Integer> segmentAfterJoin = new HashMap<>();

    Slots(Binding binding, int feed) {
        this.binding = binding;
        this.feed = feed;
        segments.add(new ArrayList<>());
        for (int join = 0; feed == binding.catalog.inputFeed() && join < feed; join++) {
            lookups.add(new Slots(binding, join));
        }
    }

    int count() {
        return births.size();
    }

    void add(Step step) {
        segments.get(segments.size() - 1).add(step);
    }

    /** Ends a segment with a join. */
    void join(int join) {
        segmentAfterJoin.put(join, segments.size());
        segments.add(new ArrayList<>());
    }

    /** Returns a new slot, which the current segment fills. */
    int fresh() {
        return allocate(segments.size() - 1);
    }

    /** Returns a new slot for a value that is made from raw keys. */
    int late() {
        return allocate(NEVER_IN_A_BATCH);
    }

    private int allocate(int birth) {
        births.add(birth);
        return births.size() - 1;
    }

    /** Returns the slot that holds a key in every row. The key must not split. */
    int of(Key key, Form form) {
        String id = (key.calls().isEmpty() ? form : Form.NORMAL).name() + binding.id(key);
        Integer slot = known.get(id);
        if (slot == null) {
            slot = key.calls().isEmpty() ? column(key.column(), form) : derive(key);
            known.put(id, slot);
        }
        return slot;
    }

    private int derive(Key key) {
        int source = of(key.first(key.calls().size() - 1), Form.NORMAL);
        int slot = fresh();
        add(new Derive(source, slot, key.last(), binding.missing, binding.label(key.column())));
        return slot;
    }

    private int column(ColumnRef column, Form form) {
        if (column.feed() != feed) {
            Slots lookup = lookups.get(column.feed());
            lookup.exported.add(lookup.of(Key.of(column), form));
            lookup.targets.add(allocate(segmentAfterJoin.getOrDefault(column.feed(), NEVER_IN_A_BATCH)));
            return count() - 1;
        }
        int slot = allocate(0);
        if (column.position() == ColumnRef.LINE) {
            segments.get(0).add(new WholeRecord(slot));
        } else if (column.position() == ColumnRef.FILE) {
            segments.get(0).add(new FileNumber(slot));
        } else {
            while (scanned.size() < slot) {
                scanned.add(null);
            }
            scanned.add(column);
        }
        if (form != Form.RAW) {
            add(new CheckText(slot, form == Form.NORMAL, binding.label(column)));
        }
        return slot;
    }

    /** Returns the column of each slot, up to the last that is scanned. */
    List<@Nullable ColumnRef> scanned() {
        return scanned;
    }

    /** Returns the slots that are filled by the end of a segment. */
    List<Integer> filledBy(int segment) {
        List<Integer> slots = new ArrayList<>();
        for (int slot = 0; slot < count(); slot++) {
            if (births.get(slot) <= segment) {
                slots.add(slot);
            }
        }
        return slots;
    }
}
