package dev.podium.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadQueryException;
import dev.podium.internal.aggregate.Accumulator;
import dev.podium.internal.aggregate.Aggregation;
import dev.podium.internal.aggregate.KeyRecipe;
import dev.podium.internal.aggregate.Measure;
import dev.podium.internal.aggregate.StateLayout;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.plan.Option;
import dev.podium.internal.rank.Cutoff;
import dev.podium.internal.rank.GroupRanking;
import dev.podium.model.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Works out the keys, registers and output columns of a ranking of groups. */
final class GroupPlanner {
    final StateLayout layout;
    final List<Aggregation.Input> inputs = new ArrayList<>();
    int shareColumn = -1;

    private final Binding binding;
    private final Slots slots;
    private final KeyPlanner keys;
    private final NumberPlanner numbers;
    private final Outputs outputs;
    private final List<Accumulator> accumulators = new ArrayList<>();
    private final List<String> registerIds = new ArrayList<>();
    private final List<String> printed = new ArrayList<>();
    private final List<GroupRanking.Cell> cells = new ArrayList<>();
    private final int sortedKeys;

    /** Goes on from a key that has its {@code --per} parts. */
    GroupPlanner(Binding binding, Slots slots, KeyPlanner keys, NumberPlanner numbers, Outputs outputs) {
        this.binding = binding;
        this.slots = slots;
        this.keys = keys;
        this.numbers = numbers;
        this.outputs = outputs;
        Request request = binding.request;
        for (int part = 0; part < keys.size(); part++) {
            cells.add(new GroupRanking.Cell(null, part));
        }
        boolean splits = false;
        for (Key key : request.group()) {
            splits |= key.splits();
            addKey(key, Column.Role.KEY);
        }
        sortedKeys = keys.size();
        boolean share = false;
        for (Term term : request.terms()) {
            share |= term.measure() == Measure.Kind.SHARE;
            register(term);
        }
        layout = new StateLayout(share && splits, accumulators);
        for (Term term : request.terms()) {
            addTerm(term);
        }
        addTerm(Term.COUNT);
    }

    GroupRanking ranking(Cutoff cutoff, @Nullable KeyRecipe recipe) {
        long minCount = binding.plan.get(Option.MIN_COUNT);
        return new GroupRanking(
                cutoff, layout, recipe, keys.size(), sortedKeys, measure(binding.request.by()), minCount, cells);
    }

    private void addKey(Key key, Column.Role role) {
        if (keys.add(key, false)) {
            cells.add(new GroupRanking.Cell(null, keys.size() - 1));
            outputs.add(binding.name(key), role, false);
        }
    }

    private void addTerm(Term term) {
        Measure.Kind kind = term.measure();
        if (kind == null) {
            Key key = requireNonNull(term.key());
            if (!isFixedByKeys(key)) {
                String name = binding.name(key);
                throw new BadQueryException("Cannot show " + name
                        + ", since it can differ within a group. Add it to -g, or show a measure such as distinct("
                        + (key.calls().isEmpty() ? name : key.last().name() + "(...)")
                        + "). A lookup's columns can be shown when its key is among the group's.");
            }
            addKey(key, Column.Role.SHOWN);
        } else if (!printed.contains(id(term))) {
            printed.add(id(term));
            shareColumn = kind == Measure.Kind.SHARE ? outputs.columns.size() : shareColumn;
            Column.Role role = kind == Measure.Kind.COUNT ? Column.Role.COUNT : Column.Role.SHOWN;
            String name =
                    kind.name().toLowerCase(Locale.ROOT) + (term.key() == null ? "" : "_" + binding.name(term.key()));
            outputs.add(name, id(term).equals(id(binding.request.by())) ? Column.Role.SCORE : role, true);
            cells.add(new GroupRanking.Cell(measure(term), -1));
        }
    }

    private boolean isFixedByKeys(Key key) {
        if (keys.has(key)) {
            return true;
        }
        if (!key.calls().isEmpty()) {
            return isFixedByKeys(key.first(key.calls().size() - 1));
        }
        if (key.column().feed() == binding.catalog.inputFeed()) {
            return false;
        }
        JoinKeys join = binding.joins.get(key.column().feed());
        return keys.has(join.right())
                || join.left().column().position() == ColumnRef.LINE
                || isFixedByKeys(join.left());
    }

    private String id(Term term) {
        return term.measure() + " " + term.weight().stripTrailingZeros() + " "
                + (term.key() == null ? "" : binding.id(term.key()));
    }

    /** Returns the number of a measure's register, which it may share with others, or -1 if it needs none. */
    private int register(Term term) {
        Measure.Kind kind = term.measure();
        Key key = term.key();
        if (kind == null || key == null) {
            return -1;
        }
        Accumulator accumulator = kind == Measure.Kind.MIN
                ? Accumulator.MIN
                : kind == Measure.Kind.MAX ? Accumulator.MAX : Accumulator.SUM;
        boolean sided = kind == Measure.Kind.DISTINCT || kind == Measure.Kind.MEDIAN;
        String id = (sided ? kind.name() : accumulator.name()) + binding.id(key);
        if (!registerIds.contains(id)) {
            registerIds.add(id);
            accumulators.add(accumulator);
            inputs.add(
                    kind == Measure.Kind.DISTINCT
                            ? new Aggregation.Input(Aggregation.Use.DISTINCT, slots.of(key, Slots.Form.NORMAL))
                            : new Aggregation.Input(
                                    sided ? Aggregation.Use.MEDIAN : Aggregation.Use.NUMBERS, numbers.of(key)));
        }
        int number = registerIds.indexOf(id);
        if (kind == Measure.Kind.BAYES) {
            inputs.set(number, new Aggregation.Input(Aggregation.Use.NUMBERS_AND_MEAN, numbers.of(key)));
        }
        return number;
    }

    private Measure measure(Term term) {
        int number = register(term);
        return number < 0
                ? new Measure(requireNonNull(term.measure()), 0, 0, term.weight())
                : new Measure(
                        requireNonNull(term.measure()),
                        layout.register(number),
                        inputs.get(number).column(),
                        term.weight());
    }
}
