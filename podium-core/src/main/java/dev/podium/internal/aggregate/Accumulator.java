package dev.podium.internal.aggregate;

import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;

/** How values come together in a {@link Register}. Each verb changes only the register that it is given first. */
public enum Accumulator {
    SUM,
    MIN,
    MAX;

    /** Adds each row's value, unless it is missing, to the register at {@code offset} in the row's state. */
    void addAll(States states, int[] rows, int offset, Numbers values, int size) {
        if (this == SUM) {
            Sums.addAll(states, rows, offset, values, size);
            return;
        }
        for (int row = 0; row < size; row++) {
            if (values.get(row, states.offered)) {
                keepBetter(states, rows[row] + offset, states.offered, 1);
            }
        }
    }

    void merge(States into, int at, States other, int otherAt) {
        long values = Register.values(other, otherAt);
        if (this == SUM) {
            Sums.merge(into, at, other, otherAt);
        } else if (values > 0) {
            keepBetter(into, at, Register.read(other, otherAt, into.offered), values);
        }
    }

    private void keepBetter(States states, int at, Decimal value, long count) {
        int order = value.compareWith(Register.read(states, at, states.held));
        if (Register.values(states, at) == 0 || (this == MIN ? order < 0 : order > 0)) {
            Register.write(states, at, value, count);
        } else {
            states.words[at] += count * Register.ONE_VALUE;
        }
    }
}
