package dev.podium.internal.flow;

import dev.podium.internal.aggregate.Aggregation;
import dev.podium.internal.aggregate.DistinctCounter;
import dev.podium.internal.aggregate.MedianKeys;
import dev.podium.internal.aggregate.Medians;
import dev.podium.internal.aggregate.PairCounter;
import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.aggregate.TupleGroups;
import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.join.SortedJoin;
import dev.podium.internal.rank.Cut;
import dev.podium.internal.rank.Cutoff;
import dev.podium.internal.rank.GroupRanking;
import dev.podium.internal.row.RowProgram;
import dev.podium.internal.task.Task;
import dev.podium.internal.tuple.TupleSink;
import dev.podium.internal.tuple.TupleSort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of stage. */
public final class Stages {
    private Stages() {}

    /** A reduce-side join, whose reducer runs the rest of the rows' way. */
    public record Join(JoinPlan join, List<Integer> slots, RowProgram rest, String description) implements Stage {
        @Override
        public String name() {
            return join.number == 0 ? "join" : "join-" + (join.number + 1);
        }

        @Override
        public TupleSink reduce(Task task, TupleSort sort, TupleSink out) {
            return new SortedJoin(join, IntLists.toArray(slots), rest, task, out);
        }
    }

    /** Merges partial states into final ones. */
    public record Aggregate(String name, StateLayout layout, String description) implements Stage {
        @Override
        public StateLayout combines() {
            return layout;
        }

        @Override
        public TupleSink reduce(Task task, TupleSort sort, TupleSink out) {
            return out;
        }
    }

    /** Merges the states of what was scanned, and passes each different text of a distinct on as a 1 for its group. */
    public record Deduplicate(Aggregation scanned, Aggregation plan, String description) implements Stage {
        @Override
        public String name() {
            return "aggregate";
        }

        @Override
        public StateLayout combines() {
            return scanned.layout();
        }

        @Override
        public TupleSink reduce(Task task, TupleSort sort, TupleSink out) {
            return new TupleGroups(
                    scanned.layout(),
                    plan.isOneDistinct() ? new PairCounter(plan, task, out) : new DistinctCounter(plan, task, out));
        }
    }

    /** Brings each group's values together to find the middle. */
    public record Median(StateLayout layout) implements Stage {
        @Override
        public String name() {
            return "median";
        }

        @Override
        public String description() {
            return "gather the values of each group, and take the middle";
        }

        @Override
        public TupleSink map(Task task, TupleSink out) {
            return new MedianKeys(out);
        }

        @Override
        public TupleSink reduce(Task task, TupleSort sort, TupleSink out) {
            return new Medians(layout, task, sort, out);
        }
    }

    /** Always the last. Single rows come to it already cut to each task's best. */
    public record Rank(Cutoff cutoff, @Nullable GroupRanking groups, String description) implements Stage {
        @Override
        public String name() {
            return "rank";
        }

        @Override
        public TupleSink map(Task task, TupleSink out) {
            return groups == null ? out : groups.open(task, out);
        }

        @Override
        public TupleSink reduce(Task task, TupleSort sort, TupleSink out) {
            return new Cut(cutoff, task, out);
        }
    }
}
