package dev.podium.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.aggregate.Aggregation;
import dev.podium.internal.aggregate.KeyRecipe;
import dev.podium.internal.bytes.IntLists;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.flow.Stage;
import dev.podium.internal.flow.Stages;
import dev.podium.internal.join.JoinPlan;
import dev.podium.internal.join.JoinSide;
import dev.podium.internal.join.ProbeLookup;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.rank.Cutoff;
import dev.podium.internal.rank.RowRanking;
import dev.podium.internal.read.Table;
import dev.podium.internal.row.Ending;
import dev.podium.internal.row.Filter;
import dev.podium.internal.row.Outcomes;
import dev.podium.internal.row.RowProgram;
import dev.podium.internal.row.Step;
import dev.podium.model.Column;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Orders the work on rows, and cuts it into stages. Filters that cannot make a row bad come first, each as soon as its
 * lookup is joined, so that a row which they drop is never checked further.
 */
public final class FlowBuilder {
    /** Beyond this, raw keys hardly repeat, and probing in batches is quicker. */
    private static final long MAX_LATE_LOOKUP = 16 << 20;

    private final Binding binding;
    private final Request request;
    private final BitSet shuffled;
    private final int input;
    private final Slots slots;
    private final Set<Integer> lateJoins = new TreeSet<>();
    private final List<Integer> rowJoins = new ArrayList<>();
    private final int[] keySlots;
    private final Map<Integer, Integer> unmatchedSlots = new HashMap<>();

    private FlowBuilder(Binding binding, BitSet shuffled) {
        this.binding = binding;
        this.shuffled = shuffled;
        request = binding.request;
        input = binding.catalog.inputFeed();
        slots = new Slots(binding, input);
        keySlots = new int[input];
    }

    /** Builds the flow in which the given joins are shuffled, and the others are in memory. */
    public static Compiled build(Binding binding, BitSet shuffled) {
        return new FlowBuilder(binding, shuffled).build();
    }

    private Compiled build() {
        if (request.mode() == Request.Mode.WORDS && !binding.plan.has(Option.COLUMN)) {
            slots.of(Key.of(request.group().get(0).column()), Slots.Form.RAW); // Pieces are scanned into slot 0.
        }
        planFiltersAndJoins();
        KeyPlanner keys = new KeyPlanner(binding, slots, lateJoins);
        NumberPlanner numbers = new NumberPlanner(binding, slots);
        Outputs outputs = new Outputs();
        for (Key key : request.per()) {
            if (keys.add(key, true)) {
                outputs.add(binding.name(key), Column.Role.PER, false);
            }
        }
        outputs.addRank();
        Plan plan = binding.plan;
        long limit = plan.get(Option.ALL) ? Long.MAX_VALUE : plan.get(Option.LIMIT);
        Cutoff cutoff = new Cutoff(limit, plan.get(Option.BOTTOM), plan.get(Option.WITH_TIES), keys.size());
        Descriptions describe = new Descriptions(binding, outputs.columns);
        if (request.mode() == Request.Mode.ROWS) {
            int by = numbers.of(requireNonNull(request.by().key()));
            List<Integer> shown = RowColumns.plan(binding, slots, keys, outputs);
            slots.add(new Outcomes(0, unmatchedSlots));
            Stage rank = new Stages.Rank(cutoff, null, describe.ranking());
            Flow flow = assemble(
                    joinPlans(), new RowRanking(cutoff, keys.recipe(List.of()), by, shown), List.of(rank), describe);
            return new Compiled(flow, describe.heading(), -1, List.of(), describe.noun());
        }
        GroupPlanner groups = new GroupPlanner(binding, slots, keys, numbers, outputs);
        slots.add(new Outcomes(numbers.labels.size(), unmatchedSlots));
        List<JoinPlan> joins = joinPlans();
        List<JoinPlan> late = new ArrayList<>();
        for (int join : lateJoins) {
            keys.inRawKey(keySlots[join]);
            late.add(joins.get(join));
        }
        KeyRecipe recipe = keys.recipe(late);
        boolean keysLast = recipe.mergesNothing() && !recipe.changesNothing();
        Aggregation aggregation = new Aggregation(keysLast ? recipe.unchanged() : recipe, groups.layout, groups.inputs);
        Aggregation scanned = aggregation.isOneDistinct() ? aggregation.ofPairs() : aggregation;
        List<Stage> stages = groupStages(scanned, aggregation, describe);
        stages.add(new Stages.Rank(cutoff, groups.ranking(cutoff, keysLast ? recipe : null), describe.ranking()));
        return new Compiled(
                assemble(joins, scanned, stages, describe),
                describe.heading(),
                groups.shareColumn,
                numbers.labels,
                describe.noun());
    }

    private static List<Stage> groupStages(Aggregation scanned, Aggregation aggregation, Descriptions describe) {
        List<Stage> stages = new ArrayList<>();
        if (aggregation.uses(Aggregation.Use.DISTINCT)) {
            stages.add(new Stages.Deduplicate(scanned, aggregation, describe.aggregation()));
            stages.add(
                    new Stages.Aggregate("distinct", aggregation.layout(), "add up the distinct values of each group"));
        } else {
            stages.add(new Stages.Aggregate("aggregate", aggregation.layout(), describe.aggregation()));
        }
        if (aggregation.uses(Aggregation.Use.MEDIAN)) {
            stages.add(new Stages.Median(aggregation.layout()));
        }
        return stages;
    }

    private void planFiltersAndJoins() {
        addFilters(input);
        for (int join = 0; join < input; join++) {
            keySlots[join] = slots.of(binding.joins.get(join).left(), Slots.Form.NORMAL);
            if (canJoinLate(join)) {
                lateJoins.add(join);
                continue;
            }
            rowJoins.add(join);
            slots.join(join);
            if (!binding.joins.get(join).dropUnmatched()) {
                unmatchedSlots.put(join, slots.fresh());
            }
            addFilters(join);
        }
        for (Condition condition : request.where()) {
            if (condition.canRejectRows()) {
                addFilter(condition);
            }
        }
    }

    private void addFilters(int feed) {
        for (Condition condition : request.where()) {
            if (!condition.canRejectRows() && condition.key().column().feed() == feed) {
                addFilter(condition);
            }
        }
    }

    private void addFilter(Condition condition) {
        Key key = condition.key();
        int slot = slots.of(
                key.unsplit(), condition.ordersNumbers() && !key.splits() ? Slots.Form.RAW : Slots.Form.NORMAL);
        slots.add(new Filter(
                slot,
                key.splits() ? key.last() : null,
                condition.comparison(),
                condition.value(),
                condition.number(),
                binding.numbers(key)));
    }

    /** A join can wait for the raw keys if no row needs it, and every key follows from the join's. */
    private boolean canJoinLate(int join) {
        JoinKeys keys = binding.joins.get(join);
        if (request.mode() == Request.Mode.ROWS
                || shuffled.get(join)
                || keys.dropUnmatched()
                || binding.catalog.bytes(join) > MAX_LATE_LOOKUP) {
            return false;
        }
        List<Key> forRows = new ArrayList<>();
        List<Key> parts = new ArrayList<>(request.per());
        parts.addAll(request.group());
        for (Term term : request.terms()) {
            if (term.key() != null) {
                (term.measure() == null ? parts : forRows).add(term.key());
            }
        }
        for (Condition condition : request.where()) {
            forRows.add(condition.key());
        }
        for (JoinKeys other : binding.joins) {
            forRows.add(other.left());
        }
        for (Key key : forRows) {
            if (key.column().feed() == join) {
                return false;
            }
        }
        for (Key key : parts) {
            if (key.column().feed() == join
                    ? key.fallibleCalls() > 0
                    : !binding.id(key).equals(binding.id(keys.left()))) {
                return false;
            }
        }
        return true;
    }

    private List<JoinPlan> joinPlans() {
        List<JoinPlan> joins = new ArrayList<>();
        for (int join = 0; join < input; join++) {
            int[] targets = IntLists.toArray(slots.lookups.get(join).targets);
            joins.add(new JoinPlan(join, keySlots[join], targets, unmatchedSlots.getOrDefault(join, -1)));
        }
        return joins;
    }

    /** Goes through the segments from the last to the first, since each shuffled join holds all that follows it. */
    private Flow assemble(List<JoinPlan> joins, Ending last, List<Stage> laterStages, Descriptions describe) {
        List<Stage> stages = new ArrayList<>(laterStages);
        Ending ending = last;
        List<Step> steps = new ArrayList<>(slots.segments.get(rowJoins.size()));
        for (int segment = rowJoins.size() - 1; segment >= 0; segment--) {
            JoinPlan join = joins.get(rowJoins.get(segment));
            if (shuffled.get(join.number)) {
                List<Integer> carried = slots.filledBy(segment);
                stages.add(
                        0,
                        new Stages.Join(
                                join, carried, program(input, slots, steps, ending), describe.join(join.number)));
                ending = new JoinSide(false, join.keySlot, IntLists.toArray(carried));
                steps = new ArrayList<>();
            } else {
                steps.add(0, new ProbeLookup(join));
            }
            steps.addAll(0, slots.segments.get(segment));
        }
        List<Feed> feeds = new ArrayList<>();
        for (JoinPlan join : joins) {
            feeds.add(lookupFeed(join));
        }
        feeds.add(new Feed(program(input, slots, steps, ending), 0, null));
        List<Table> tables = new ArrayList<>();
        for (int file = 0; file < binding.catalog.size(); file++) {
            int feed = binding.catalog.feed(file);
            tables.add(binding.table(file, (feed == input ? slots : slots.lookups.get(feed)).scanned()));
        }
        KeyHash hash = new KeyHash(ThreadLocalRandom.current().nextLong());
        return new Flow(
                tables,
                feeds,
                stages,
                hash,
                binding.plan.get(Option.SKIP_BAD_ROWS),
                List.copyOf(binding.plan.get(Option.FUNCTIONS).values()));
    }

    private Feed lookupFeed(JoinPlan join) {
        Slots own = slots.lookups.get(join.number);
        int key = own.of(binding.joins.get(join.number).right(), Slots.Form.NORMAL);
        RowProgram program =
                program(join.number, own, own.segments.get(0), new JoinSide(true, key, IntLists.toArray(own.exported)));
        return new Feed(
                program,
                shuffled.get(join.number) ? shuffled.get(0, join.number).cardinality() : Feed.IN_MEMORY,
                join);
    }

    private static RowProgram program(int feed, Slots slots, List<Step> steps, Ending ending) {
        return new RowProgram(feed, slots.count(), steps, ending);
    }
}
