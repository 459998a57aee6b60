package dev.podium.internal.aggregate;

import dev.podium.internal.number.Score;
import dev.podium.internal.task.Tally;
import java.io.Serializable;
import java.math.BigDecimal;

/**
 * How a value is read off a group's final state.
 *
 * @param at where its register starts
 * @param column for bayes, the column of numbers whose mean it leans on
 * @param weight for bayes, how many rows that mean is worth
 */
public record Measure(Kind kind, int at, int column, BigDecimal weight) implements Serializable {
    /** The measures there are. */
    public enum Kind {
        COUNT,
        /** It is read as the count, and divided when the group's total is known. */
        SHARE,
        SUM,
        AVG,
        MIN,
        MAX,
        MEDIAN,
        DISTINCT,
        BAYES;

        public boolean countsRows() {
            return this == COUNT || this == SHARE;
        }
    }

    /** Returns the number of rows that have a value for it. */
    public long values(States states, int state) {
        return kind.countsRows() ? states.words[state] : Register.values(states, state + at);
    }

    /** Returns whether the group has a value. With no texts at all, {@code distinct} is 0. */
    public boolean hasValue(States states, int state) {
        return values(states, state) > 0 || kind == Kind.DISTINCT;
    }

    /** Works the value out, or returns false if the group has none. */
    public boolean read(States states, int state, Tally totals, Score into) {
        long values = values(states, state);
        into.quotient = kind == Kind.AVG || kind == Kind.BAYES;
        if (kind.countsRows()) {
            into.value.set(values, 0);
            return true;
        }
        Register.read(states, state + at, into.value);
        into.divisor.set(values, 0);
        if (kind == Kind.BAYES && values > 0) {
            // (sum + M * S / N) / (n + M), with both sides multiplied by N.
            BigDecimal all = BigDecimal.valueOf(totals.get(Tally.Count.SUMMED, column));
            into.value.set(into.value.toBig().multiply(all).add(weight.multiply(totals.sum(column))));
            into.divisor.set(weight.add(BigDecimal.valueOf(values)).multiply(all));
        }
        return hasValue(states, state);
    }
}
