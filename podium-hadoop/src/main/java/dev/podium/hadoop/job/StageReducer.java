package dev.podium.hadoop.job;

import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.exchange.Combiner;
import dev.podium.internal.exchange.PageStore;
import dev.podium.internal.exchange.Partitioner;
import dev.podium.internal.exchange.SpillingSort;
import dev.podium.internal.flow.Stages;
import dev.podium.internal.tuple.TupleBuilder;
import dev.podium.internal.tuple.TupleSink;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Runs the reduce side of a stage. It streams through each group, and writes pages of tuples. */
public final class StageReducer extends Reducer<TupleKey, BytesWritable, NullWritable, BytesWritable> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        Attempt.run(context, attempt -> {
            // Only behind a join can an earlier bad row still be found.
            if (!attempt.doomed || attempt.stage instanceof Stages.Join) {
                reduceAll(attempt, context);
            }
        });
    }

    private static void reduceAll(Attempt attempt, Context context) throws IOException, InterruptedException {
        TupleSink written = new Partitioner(1, attempt.task.hash, attempt.pool, (only, page) -> {
            Attempt.write(context, NullWritable.get(), new BytesWritable(page.bytes, page.size));
            attempt.pool.recycle(page);
        });
        try (PageStore store = new PageStore(attempt.pool)) {
            TupleSink out = attempt.stage.reduce(attempt.task, new SpillingSort(store, attempt.task), written);
            StateLayout layout = attempt.stage.combines();
            if (layout == null) {
                stream(context, out);
            } else {
                combine(context, new Combiner(layout, attempt.task, store), out);
            }
            out.finish();
        }
    }

    private static void stream(Context context, TupleSink out) throws IOException, InterruptedException {
        TupleBuilder builder = new TupleBuilder();
        while (context.nextKey()) {
            // Hadoop moves the key on as the values are iterated.
            for (BytesWritable value : context.getValues()) {
                out.accept(context.getCurrentKey().with(value, builder));
            }
        }
    }

    private static void combine(Context context, Combiner combiner, TupleSink out)
            throws IOException, InterruptedException {
        Pages pages = new Pages();
        while (context.nextKey()) {
            for (BytesWritable page : context.getValues()) {
                combiner.accept(pages.of(page).bytes());
            }
            combiner.drainTo(out);
        }
    }
}
