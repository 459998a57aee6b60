package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.row.Call;
import dev.podium.internal.table.CompositeKey;
import java.io.Serializable;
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

    public CompositeKey rawKey() {
        return new CompositeKey(IntLists.toArray(raw));
    }
}
