package dev.podium.internal.write;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** The range that bars are drawn in. It always holds zero. Scores may be beyond a {@code double}; shares are not. */
final class Scale {
    private BigDecimal low = BigDecimal.ZERO;
    private BigDecimal high = BigDecimal.ZERO;

    /** Widens the range to hold these scores, and returns whether it had to. */
    boolean include(List<Line> lines) {
        boolean widened = false;
        for (Line line : lines) {
            widened |= line.score.compareTo(low) < 0 || line.score.compareTo(high) > 0;
            low = low.min(line.score);
            high = high.max(line.score);
        }
        return widened;
    }

    boolean hasNegatives() {
        return low.signum() < 0;
    }

    boolean hasPositives() {
        return high.signum() > 0;
    }

    /** Where zero stands, from 0 at the left to 1 at the right. */
    double zero() {
        return length(low);
    }

    /** The share of the range that lies between zero and the score. */
    double length(BigDecimal score) {
        return score.signum() == 0
                ? 0
                : score.abs().divide(high.subtract(low), MathContext.DECIMAL32).doubleValue();
    }
}
