package dev.podium.internal.bind;

import dev.podium.model.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The columns of a result, with unique names. */
final class Outputs {
    final List<Column> columns = new ArrayList<>();
    private final Set<String> taken = new HashSet<>(List.of("rank"));

    void add(String name, Column.Role role, boolean numeric) {
        String unique = name;
        for (int suffix = 2; !taken.add(unique); suffix++) {
            unique = name + "_" + suffix;
        }
        columns.add(new Column(unique, role, numeric));
    }

    void addRank() {
        columns.add(new Column("rank", Column.Role.RANK, true));
    }
}
