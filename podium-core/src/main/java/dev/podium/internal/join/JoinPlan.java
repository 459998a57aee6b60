package dev.podium.internal.join;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.Tuple;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One join, as the operators need it. */
public final class JoinPlan implements Serializable {
    public final int number;
    public final int keySlot;

    /** The slots that the lookup's cells go to. */
    public final int[] targets;

    /** The slot that gets a one-byte cell for a row with no match, or -1 if such rows are dropped. */
    final int unmatchedSlot;

    private @Nullable Lookup lookup;

    public JoinPlan(int number, int keySlot, int[] targets, int unmatchedSlot) {
        this.number = number;
        this.keySlot = keySlot;
        this.targets = targets;
        this.unmatchedSlot = unmatchedSlot;
    }

    /** Gives a join that is not shuffled its table, before any task starts. */
    public void load(Lookup table) {
        lookup = table;
    }

    public Lookup lookup() {
        return requireNonNull(lookup);
    }

    /** Gives a row the cells of its match, or deals with its having none. */
    void fill(Batch batch, int row, @Nullable Tuple match, ByteReader in, Task task) {
        if (match != null) {
            SlotCodec.read(in.reset(match.bytes, match.keyEnd), match.end, targets, batch, row);
        } else if (unmatchedSlot < 0) {
            task.tally.add(Tally.Count.UNMATCHED, number, 1);
            batch.drop(row);
        } else {
            for (int slot : targets) {
                batch.cells(slot).set(row, 0, 0);
            }
        }
        if (unmatchedSlot >= 0) {
            batch.cells(unmatchedSlot).set(row, 0, match == null ? 1 : 0);
        }
    }

    /** Reports a lookup row that repeats a key with other values. */
    static void reportClash(Tuple first, Tuple second, Task task) {
        String problem =
                "the lookup key " + Fault.quote(first.bytes, first.from, first.groupEnd - 1) + " has different values";
        task.report(new Fault(positionOf(second), Faults.Severity.FATAL, problem, true, positionOf(first)));
    }

    private static Position positionOf(Tuple lookupRow) {
        return Position.read(lookupRow.bytes, lookupRow.groupEnd + 1);
    }

    static boolean sameValues(Tuple a, Tuple b) {
        return Swar.same(a.bytes, a.keyEnd, a.end, b.bytes, b.keyEnd, b.end);
    }
}
