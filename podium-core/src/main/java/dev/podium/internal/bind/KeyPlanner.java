package dev.podium.internal.bind;

import dev.podium.internal.aggregate.KeyRecipe;
import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.plan.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a key together from parts: what is done for every row, and what only once for each raw key. */
final class KeyPlanner {
    private final Binding binding;
    private final Slots slots;
    private final Set<Integer> lateJoins;
    private final boolean forRows;
    private final List<Integer> raw = new ArrayList<>();
    private final List<KeyRecipe.Derived> derived = new ArrayList<>();
    private final List<Integer> parts = new ArrayList<>();
    private final List<String> partIds = new ArrayList<>();
    private final Map<String, Integer> lateSlots = new HashMap<>();

    KeyPlanner(Binding binding, Slots slots, Set<Integer> lateJoins) {
        this.binding = binding;
        this.slots = slots;
        this.lateJoins = lateJoins;
        forRows = binding.request.mode() == Request.Mode.ROWS;
    }

    int size() {
        return parts.size();
    }

    boolean has(Key key) {
        return partIds.contains(binding.id(key));
    }

    /** Adds a part, unless the key has it already. */
    boolean add(Key key, boolean per) {
        if (has(key)) {
            return false;
        }
        partIds.add(binding.id(key));
        parts.add(value(key, per));
        return true;
    }

    private int value(Key key, boolean per) {
        int early = forRows ? key.unsplit().calls().size() : key.fallibleCalls();
        if (key.calls().size() == early) {
            int slot = slots.of(key, form(key));
            return lateJoins.contains(key.column().feed()) ? slot : inRawKey(slot);
        }
        Integer slot = lateSlots.get(binding.id(key));
        if (slot == null) {
            int source = value(key.first(key.calls().size() - 1), per);
            slot = slots.late();
            derived.add(new KeyRecipe.Derived(source, key.last(), slot, per));
            lateSlots.put(binding.id(key), slot);
        }
        return slot;
    }

    private Slots.Form form(Key key) {
        if (binding.request.mode() != Request.Mode.WORDS) {
            return Slots.Form.NORMAL;
        }
        return binding.plan.has(Option.COLUMN) && key.column().position() >= 0 ? Slots.Form.VALID : Slots.Form.RAW;
    }

    int inRawKey(int slot) {
        if (!raw.contains(slot)) {
            raw.add(slot);
        }
        return slot;
    }

    KeyRecipe recipe(List<JoinPlan> joins) {
        return new KeyRecipe(slots.count(), raw, joins, derived, parts);
    }
}
