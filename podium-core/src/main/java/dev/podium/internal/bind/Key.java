package dev.podium.internal.bind;

import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.row.Call;
import java.util.ArrayList;
import java.util.List;

/** A column, and the functions that are applied to it in turn. */
record Key(ColumnRef column, List<Call> calls) {
    static Key of(ColumnRef column) {
        return new Key(column, List.of());
    }

    Key then(Call call) {
        List<Call> all = new ArrayList<>(calls);
        all.add(call);
        return new Key(column, all);
    }

    Key first(int count) {
        return new Key(column, List.copyOf(calls.subList(0, count)));
    }

    Call last() {
        return calls.get(calls.size() - 1);
    }

    boolean splits() {
        return !calls.isEmpty() && last().kind() == Call.Kind.SPLIT;
    }

    Key unsplit() {
        return splits() ? first(calls.size() - 1) : this;
    }

    /** Returns how many calls must be made for each row, since they can make it bad. */
    int fallibleCalls() {
        int count = calls.size();
        while (count > 0 && calls.get(count - 1).kind() != Call.Kind.TIME) {
            count--;
        }
        return count;
    }
}
