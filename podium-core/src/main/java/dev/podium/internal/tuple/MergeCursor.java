package dev.podium.internal.tuple;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges sorted cursors with a tree of losers, which takes one comparison for each level. */
public final class MergeCursor implements TupleCursor {
    private final TupleCursor[] inputs;
    private final @Nullable Tuple[] heads;
    private final int[] losers;
    private int winner = -1;

    private MergeCursor(List<? extends TupleCursor> sorted) {
        inputs = sorted.toArray(new TupleCursor[0]);
        heads = new Tuple[inputs.length];
        losers = new int[inputs.length];
    }

    public static TupleCursor of(List<? extends TupleCursor> sorted) {
        return sorted.size() == 1 ? sorted.get(0) : new MergeCursor(sorted);
    }

    @Override
    public @Nullable Tuple next() {
        if (winner < 0) {
            if (inputs.length == 0) {
                return null;
            }
            winner = play(1);
            return heads[winner];
        }
        int best = winner;
        heads[best] = inputs[best].next();
        for (int node = (best + inputs.length) >>> 1; node > 0; node >>>= 1) {
            int other = losers[node];
            if (beats(other, best)) {
                losers[node] = best;
                best = other;
            }
        }
        winner = best;
        return heads[best];
    }

    private int play(int node) {
        if (node >= inputs.length) {
            int input = node - inputs.length;
            heads[input] = inputs[input].next();
            return input;
        }
        int left = play(2 * node);
        int right = play(2 * node + 1);
        boolean leftWins = beats(left, right);
        losers[node] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private boolean beats(int a, int b) {
        Tuple first = heads[a];
        Tuple second = heads[b];
        return first != null && (second == null || first.compareKeys(second) < 0);
    }
}
