package dev.podium.internal.row;

import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Applies a {@link Filter} that orders whole cells by number, a column at a time. */
final class NumberFilter implements BatchSink {
    private static final BigDecimal LARGEST = BigDecimal.valueOf(Long.MAX_VALUE >> 1);

    private final int slot;
    private final Comparison comparison;
    private final BigDecimal value;
    private final CellNumbers reader;
    private final Numbers numbers = new Numbers(Batch.CAPACITY);
    private final Decimal big = new Decimal();

    /** For each scale, the least unscaled number that lies on the upper side of the condition's edge. */
    private final long[] edges = new long[Decimal.MAX_SCALE + 1];

    NumberFilter(Filter filter, BigDecimal value) {
        this.value = value;
        slot = filter.slot();
        comparison = filter.comparison();
        reader = new CellNumbers(filter.column());
        boolean valueIsUpper = comparison.holds(0) == comparison.holds(1);
        for (int scale = 0; scale < edges.length; scale++) {
            BigDecimal scaled = value.scaleByPowerOfTen(scale).min(LARGEST).max(LARGEST.negate());
            edges[scale] = scaled.setScale(0, valueIsUpper ? RoundingMode.CEILING : RoundingMode.FLOOR)
                            .longValue()
                    + (valueIsUpper ? 0 : 1);
        }
    }

    @Override
    public void accept(Batch batch) {
        reader.read(batch, batch.cells(slot), numbers);
        int upperFails = comparison.holds(1) ? 0 : 1;
        for (int row = 0; row < batch.size; row++) {
            int scale = numbers.scale[row];
            if (scale >= 0) {
                batch.dropIf(row, (int) ((numbers.unscaled[row] - edges[scale]) >>> 63) ^ upperFails);
            } else if (!numbers.get(row, big) || !comparison.holds(big.toBig().compareTo(value))) {
                batch.drop(row);
            }
        }
    }
}
