package dev.podium.internal.bind;

import dev.podium.internal.aggregate.Measure;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A key, or a measure of a key or of the rows. */
record Term(Measure.@Nullable Kind measure, @Nullable Key key, BigDecimal weight) {
    static final BigDecimal BAYES_WEIGHT = BigDecimal.valueOf(50);
    static final Term COUNT = new Term(Measure.Kind.COUNT, null, BAYES_WEIGHT);

    static Term of(Key key) {
        return new Term(null, key, BAYES_WEIGHT);
    }
}
