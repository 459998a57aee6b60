package dev.podium.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QuickselectTest {
    @Test
    void agreesWithSorting() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            long spread = 1L << random.nextInt(62);
            long[] values = random.longs(random.nextInt(1, 80), -spread, spread).toArray();
            long[] sorted = Arrays.stream(values).sorted().toArray();
            int index = random.nextInt(values.length);

            assertThat(Quickselect.select(values, values.length, index)).isEqualTo(sorted[index]);
            assertThat(Arrays.stream(values, 0, index).sorted().toArray()).isEqualTo(Arrays.copyOf(sorted, index));
        }
    }
}
