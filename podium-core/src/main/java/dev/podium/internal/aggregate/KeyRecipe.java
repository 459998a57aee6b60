package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.row.Call;
import dev.podium.internal.table.CompositeKey;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * How a raw key becomes final keys. Values are named by slot, as in a batch.
 *
 * @param raw the slots that the parts of the raw key came from
 * @param joins the lookups that are probed once for each raw key
 * @param derived the values to work out, in order
 * @param parts the slots that make the final key
 */
public record KeyRecipe(int slots, List<Integer> raw, List<JoinPlan> joins, List<Derived> derived, List<Integer> parts)
        implements Serializable {
    /**
     * A value that a function makes of another. The row counts once for each of its results.
     *
     * @param per whether it is a {@code --per} key
     */
    public record Derived(int source, Call call, int target, boolean per) implements Serializable {}

    public boolean changesNothing() {
        return joins.isEmpty() && derived.isEmpty() && raw.equals(parts);
    }

    /** Returns whether each final key comes from one raw key, once, so that it can be made when all rows have met. */
    public boolean mergesNothing() {
        return parts.containsAll(raw)
                && (derived.isEmpty()
                        || (derived.size() == 1 && derived.get(0).call().kind() == Call.Kind.SPLIT));
    }

    /** Returns the recipe that leaves raw keys as they are. */
    public KeyRecipe unchanged() {
        return new KeyRecipe(slots, raw, List.of(), List.of(), raw);
    }

    /** Returns the recipe whose keys have a slot of the rows as one more part. */
    KeyRecipe withLastPart(int slot) {
        List<Integer> longerRaw = new ArrayList<>(raw);
        if (!raw.contains(slot)) {
            longerRaw.add(slot);
        }
        List<Integer> longerParts = new ArrayList<>(parts);
        longerParts.add(slot);
        return new KeyRecipe(slots, longerRaw, joins, derived, longerParts);
    }

    public CompositeKey rawKey() {
        return new CompositeKey(IntLists.toArray(raw));
    }
}
