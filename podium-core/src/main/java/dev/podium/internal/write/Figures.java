package dev.podium.internal.write;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Makes a column of numbers easy to compare by eye: long quotients are rounded, and decimal points line up. */
final class Figures {
    /** A quotient that does not end has 16 digits, less the zeros at its end. */
    private static final int QUOTIENT_DIGITS = 12;

    private static final int SHOWN_DIGITS = 4;
    private static final int LEAST_DECIMALS = 2;
    private static final int MOST_PADDED_DECIMALS = 6;
    private static final MathContext TINY = new MathContext(2, RoundingMode.HALF_EVEN);

    private Figures() {}

    /** Fills in {@link Line#shown} for a numeric column. */
    static void tidy(List<Line> lines, int column) {
        BigDecimal largest = BigDecimal.ZERO;
        int decimals = 0;
        boolean quotients = false;
        for (Line line : lines) {
            if (!line.exact[column].isEmpty()) {
                BigDecimal value = new BigDecimal(line.exact[column]);
                largest = largest.max(value.abs());
                decimals = Math.max(decimals, value.scale());
                quotients |= value.precision() >= QUOTIENT_DIGITS && value.scale() > SHOWN_DIGITS;
            }
        }
        if (quotients) {
            int wholeDigits = largest.precision() - largest.scale();
            decimals = Math.max(LEAST_DECIMALS, SHOWN_DIGITS - wholeDigits);
        } else if (decimals == 0 || decimals > MOST_PADDED_DECIMALS) {
            return;
        }
        for (Line line : lines) {
            if (!line.exact[column].isEmpty()) {
                line.shown[column] = round(new BigDecimal(line.exact[column]), decimals);
            }
        }
    }

    private static String round(BigDecimal value, int decimals) {
        BigDecimal rounded = value.setScale(decimals, RoundingMode.HALF_EVEN);
        boolean vanished = rounded.signum() == 0 && value.signum() != 0;
        return (vanished ? value.round(TINY) : rounded).toPlainString();
    }
}
