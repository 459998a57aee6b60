package dev.podium.internal.write;

import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import java.util.Arrays;
import java.util.List;

/** Finds a ranking's columns by what they are for. */
final class Roles {
    private Roles() {}

    static int[] all(List<Column> columns, Role role) {
        int[] found = new int[columns.size()];
        int count = 0;
        for (int i = 0; i < found.length; i++) {
            if (columns.get(i).role() == role) {
                found[count++] = i;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** For {@code RANK} and {@code SCORE}, which every ranking has once. */
    static int only(List<Column> columns, Role role) {
        return all(columns, role)[0];
    }
}
