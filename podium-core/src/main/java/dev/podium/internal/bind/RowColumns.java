package dev.podium.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.layout.Names;
import dev.podium.model.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Works out what is printed of a single row. */
final class RowColumns {
    private RowColumns() {}

    /** Adds the output columns behind the rank, and returns their slots. */
    static List<Integer> plan(Binding binding, Slots slots, KeyPlanner per, Outputs outputs) {
        Key by = requireNonNull(binding.request.by().key());
        List<Key> keys = new ArrayList<>();
        for (Term term : binding.request.shown()) {
            keys.add(requireNonNull(term.key()));
        }
        if (keys.isEmpty()) {
            addAll(binding, binding.catalog.inputFeed(), "", keys);
            for (int join = 0; join < binding.joins.size(); join++) {
                addAll(binding, join, binding.id(binding.joins.get(join).right()), keys);
            }
        }
        keys.add(by);
        List<Integer> shown = new ArrayList<>();
        Set<String> printed = new HashSet<>();
        for (Key key : keys) {
            boolean score = binding.id(key).equals(binding.id(by));
            if ((score || !per.has(key)) && printed.add(binding.id(key))) {
                // A score that reads as a number is valid text.
                shown.add(slots.of(key, score ? Slots.Form.RAW : Slots.Form.VALID));
                outputs.add(binding.name(key), score ? Column.Role.SCORE : Column.Role.SHOWN, false);
            }
        }
        return shown;
    }

    private static void addAll(Binding binding, int feed, String joinKey, List<Key> keys) {
        for (ColumnRef column : binding.allColumns(feed)) {
            Key key = Key.of(column);
            if (!binding.id(key).equals(joinKey)
                    && !Names.fold(binding.spelling(column)).equals("rank")) {
                keys.add(key);
            }
        }
    }
}
