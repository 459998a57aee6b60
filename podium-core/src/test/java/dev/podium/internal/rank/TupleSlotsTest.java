package dev.podium.internal.rank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TupleSlotsTest {
    private final Random random = new Random(1);
    private final TupleSlots slots = new TupleSlots();
    private final TupleBuilder builder = new TupleBuilder();

    @Test
    void keepsWhatAMapWould() {
        Map<Long, String> kept = new HashMap<>();
        List<Long> addresses = new ArrayList<>();
        for (int round = 0; round < 5000; round++) {
            String text = Character.toString('a' + round % 26).repeat(random.nextInt(1 << random.nextInt(17)));
            long address = add(text);
            assertThat(kept.put(address, text)).isNull();
            addresses.add(address);
            if (random.nextBoolean()) {
                long removed = addresses.remove(random.nextInt(addresses.size()));
                slots.remove(removed);
                assertThat(text(removed)).isEqualTo(kept.remove(removed));
            }
        }
        kept.forEach((address, text) -> assertThat(text(address)).isEqualTo(text));
    }

    @Test
    void replacingTuplesTakesNoMoreMemory() {
        long address = add("x".repeat(50));
        for (int round = 0; round < 10_000; round++) {
            long next = add("x".repeat(random.nextInt(100)));
            slots.remove(address);
            address = next;
        }
        assertThat(slots.bytes()).isLessThan(4096);
    }

    private long add(String text) {
        builder.begin().add(text);
        builder.endGroup();
        return slots.add(builder.build());
    }

    private String text(long address) {
        Tuple tuple = slots.read(address, new Tuple());
        return new String(tuple.bytes, tuple.from, tuple.end - tuple.from, UTF_8);
    }
}
