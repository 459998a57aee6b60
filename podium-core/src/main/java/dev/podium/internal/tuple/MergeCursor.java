package dev.podium.internal.tuple;

import dev.podium.internal.bytes.Swar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges sorted cursors with a tree of losers, which takes one comparison for each level. */
public final class MergeCursor implements TupleCursor {
    private final TupleCursor[] inputs;
    private final @Nullable Tuple[] heads;
    private final int[] losers;

    /** The first 16 bytes of each head's key, which settle most comparisons. */
    private final long[] prefixes;

    private int winner = -1;

    private MergeCursor(List<? extends TupleCursor> sorted) {
        inputs = sorted.toArray(new TupleCursor[0]);
        heads = new Tuple[inputs.length];
        losers = new int[inputs.length];
        prefixes = new long[2 * inputs.length];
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
        advance(best);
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
            advance(input);
            return input;
        }
        int left = play(2 * node);
        int right = play(2 * node + 1);
        boolean leftWins = beats(left, right);
        losers[node] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private void advance(int input) {
        Tuple head = inputs[input].next();
        heads[input] = head;
        prefixes[2 * input] = head == null ? Long.MAX_VALUE : orderedWord(head, 0);
        prefixes[2 * input + 1] = head == null ? Long.MAX_VALUE : orderedWord(head, 8);
    }

    private static long orderedWord(Tuple tuple, int depth) {
        int length = Math.max(0, Math.min(8, tuple.keyEnd - tuple.from - depth));
        return Long.reverseBytes(Swar.prefix(Swar.word(tuple.bytes, tuple.from + depth), length)) ^ Long.MIN_VALUE;
    }

    private boolean beats(int a, int b) {
        int word = prefixes[2 * a] == prefixes[2 * b] ? 1 : 0;
        if (prefixes[2 * a + word] != prefixes[2 * b + word]) {
            return prefixes[2 * a + word] < prefixes[2 * b + word];
        }
        Tuple first = heads[a];
        Tuple second = heads[b];
        return first != null && (second == null || first.compareKeys(second) < 0);
    }
}
