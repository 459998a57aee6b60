package dev.podium.internal.bind;

import dev.podium.internal.row.Comparison;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One {@code --where}. It has a number if its value is to be compared as one. */
record Condition(
        Key key,
        Comparison comparison,
        String value,
        @Nullable BigDecimal number) {
    boolean ordersNumbers() {
        return number != null && comparison.isOrder();
    }

    boolean canRejectRows() {
        return ordersNumbers() || key.fallibleCalls() > 0;
    }
}
