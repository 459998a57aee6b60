package dev.podium.conformance;

import java.math.BigDecimal;
import java.math.MathContext;

/** An exact value. The denominator is above 0, and only a quotient is rounded for printing. */
record Fraction(BigDecimal numerator, BigDecimal denominator, boolean quotient) implements Comparable<Fraction> {
    static Fraction of(BigDecimal value) {
        return new Fraction(value, BigDecimal.ONE, false);
    }

    static Fraction of(long value) {
        return of(BigDecimal.valueOf(value));
    }

    static Fraction of(BigDecimal numerator, BigDecimal denominator) {
        return new Fraction(numerator, denominator, true);
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    String printed() {
        BigDecimal value = quotient ? numerator.divide(denominator, MathContext.DECIMAL64) : numerator;
        return value.stripTrailingZeros().toPlainString();
    }
}
