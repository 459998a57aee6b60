package dev.podium.internal.row;

import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import java.util.Map;

/** Counts what the notes say of the rows that reach the ending. It is the last step, so no bad row is among them. */
public record Outcomes(int numberColumns, Map<Integer, Integer> unmatchedSlots) implements Step {
    @Override
    public BatchSink open(Task task) {
        return new BatchSink() {
            @Override
            public void accept(Batch batch) {
                for (int i = 0; i < numberColumns; i++) {
                    task.tally.add(Tally.Count.MISSING, i, missing(batch.numbers(i), batch.size));
                }
                for (Map.Entry<Integer, Integer> join : unmatchedSlots.entrySet()) {
                    task.tally.add(
                            Tally.Count.UNMATCHED, join.getKey(), filled(batch.cells(join.getValue()), batch.size));
                }
            }
        };
    }

    private static int missing(Numbers numbers, int size) {
        int count = 0;
        for (int row = 0; numbers.sharedScale == Numbers.NOT_SHARED && row < size; row++) {
            count += numbers.scale[row] == Numbers.MISSING ? 1 : 0;
        }
        return count;
    }

    private static int filled(Cells cells, int size) {
        int count = 0;
        for (int row = 0; row < size; row++) {
            count += cells.to[row] - cells.from[row];
        }
        return count;
    }
}
