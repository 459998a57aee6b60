package dev.podium.internal.bind;

import dev.podium.internal.row.ReadNumbers;
import java.util.ArrayList;
import java.util.List;

/** Hands out the columns of numbers, each read once however many measures use it. */
final class NumberPlanner {
    final List<String> labels = new ArrayList<>();
    private final Binding binding;
    private final Slots slots;
    private final List<String> ids = new ArrayList<>();

    NumberPlanner(Binding binding, Slots slots) {
        this.binding = binding;
        this.slots = slots;
    }

    int of(Key key) {
        String id = binding.id(key);
        if (!ids.contains(id)) {
            slots.add(new ReadNumbers(slots.of(key, Slots.Form.RAW), ids.size(), binding.numbers(key)));
            ids.add(id);
            labels.add(binding.label(key.column()));
        }
        return ids.indexOf(id);
    }
}
