package dev.podium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.podium.error.BadDataException;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final Query SUM = Query.top().groupBy("k").by("sum(v)");
    private static final long ENDLESS = 1L << 40;

    @Test
    void anEndlessRecordIsRefused() {
        String filler = "x".repeat(4096);
        assertRefused(Query.top(), new Repeated("a\n", filler, ENDLESS), "line 2", "64 MiB");
        assertRefused(Query.words(), new Repeated("a\n", filler, ENDLESS), "line 2", "64 MiB");
        assertRefused(SUM.skipBadRows(), new Repeated("k,v\na,1\nb,2\n\"", filler + "\n", ENDLESS), "line 4", "64 MiB");
    }

    @Test
    void aLineOfWordsMayHaveAnyLength() {
        Repeated line = new Repeated("", ("x".repeat(63) + " ").repeat(1024), 1100);
        assertThat(best(Query.words(), line)).isEqualByComparingTo("1126400");
    }

    @Test
    void columnsAreLimited() {
        assertThat(best(SUM, wide(100_000))).isEqualByComparingTo("2");
        assertRefused(SUM, wide(100_001), "line 1", "100,000");
    }

    @Test
    void digitsAndExponentsAreLimited() {
        for (String number : new String[] {"9".repeat(1000), "1e1000", "1e-1000"}) {
            assertThat(best(SUM, twice(number)))
                    .isEqualByComparingTo(new BigDecimal(number).multiply(new BigDecimal(2)));
        }
        for (String number : new String[] {"9".repeat(1001), "1e1001", "1e-1001", "1e99999999999999999999"}) {
            assertRefused(SUM, twice(number), "line 2", "limit");
        }
    }

    private static Repeated wide(int columns) {
        return new Repeated("k,v" + ",c".repeat(columns - 2) + "\n", "a" + ",1".repeat(columns - 1) + "\n", 2);
    }

    private static Repeated twice(String number) {
        return new Repeated("k,v\n", "a," + number + "\n", 2);
    }

    private static BigDecimal best(Query query, Repeated input) {
        try (Ranking ranking = Podium.local().run(query.from(Input.of("input", input)))) {
            return ranking.iterator().next().score();
        }
    }

    private static void assertRefused(Query query, Repeated input, String... parts) {
        assertThatThrownBy(() -> best(query, input))
                .isInstanceOf(BadDataException.class)
                .hasMessageContainingAll(parts);
    }
}
