package dev.podium.internal.aggregate;

import dev.podium.internal.number.Decimal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The words that hold some states, and the numbers that were too large for them. It belongs to one thread. */
public final class States {
    /** A generous guess at what a large number takes. */
    private static final int BIG_BYTES = 256;

    public long[] words;
    final List<BigDecimal> bigs = new ArrayList<>();
    final Decimal held = new Decimal();
    final Decimal offered = new Decimal();

    public States(long[] words) {
        this.words = words;
    }

    long bigBytes() {
        return (long) BIG_BYTES * bigs.size();
    }
}
