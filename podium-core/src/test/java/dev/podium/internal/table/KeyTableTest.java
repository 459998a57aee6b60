package dev.podium.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.RandomKeys;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeyTableTest {
    private final Random random = new Random(1);
    private final KeyTable table = new KeyTable(1, new KeyHash(1));

    @Test
    void countsAsAHashMapDoesThroughGrowingAndClearing() {
        for (int batches : new int[] {1, 100, 0, 5}) {
            Map<String, Long> expected = new LinkedHashMap<>();
            for (int i = 0; i < batches; i++) {
                addBatch(expected);
            }
            List<Map.Entry<String, Long>> actual = new ArrayList<>();
            for (int number = 0; number < table.size(); number++) {
                ByteBuf key = new ByteBuf(0);
                table.appendKey(table.stateOf(number), key);
                actual.add(Map.entry(key.text(0, key.size), table.words[table.stateOf(number)]));
            }
            assertThat(actual).isEqualTo(List.copyOf(expected.entrySet()));
            table.clear();
        }
    }

    private void addBatch(Map<String, Long> expected) {
        ByteBuf data = new ByteBuf();
        Cells keys = new Cells();
        int[] states = new int[1 + random.nextInt(Batch.CAPACITY)];
        for (int row = 0; row < states.length; row++) {
            String key = RandomKeys.draw(random);
            expected.merge(key, 1L, Long::sum);
            int from = data.size;
            data.add(key);
            keys.set(row, from, data.size);
        }
        table.addAll(data.bytes, keys, states.length, states);
        for (int row = 0; row < states.length; row++) {
            assertThat(table.add(data.bytes, keys.from[row], keys.to[row])).isEqualTo(states[row]);
            table.words[states[row]]++;
        }
    }
}
