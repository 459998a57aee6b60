package dev.podium.internal.row;

import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.task.Tally;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import java.io.Serializable;
import java.util.List;

/**
 * The way from rows to tuples. Whatever can make a row bad is a step, so the ending sees only good rows.
 *
 * @param slots how many columns of cells its batches need
 */
public record RowProgram(int feed, int slots, List<Step> steps, Ending ending) implements Serializable {
    public BatchSink open(Task task, TupleSink out) {
        BatchSink[] sinks = new BatchSink[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            sinks[i] = steps.get(i).open(task);
        }
        BatchSink last = ending.open(task, out);
        sinks[steps.size()] = last;
        return new BatchSink() {
            @Override
            public void accept(Batch batch) {
                batch.rejected = 0;
                for (int i = 0; i < sinks.length && batch.size > 0; i++) {
                    sinks[i].accept(batch);
                    batch.compact();
                }
                task.tally.add(Tally.Count.GOOD_ROWS, feed, -batch.rejected);
            }

            @Override
            public void finish() {
                last.finish();
            }
        };
    }
}
