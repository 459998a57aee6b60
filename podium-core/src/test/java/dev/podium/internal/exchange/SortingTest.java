package dev.podium.internal.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.RandomKeys;
import dev.podium.internal.tuple.MergeCursor;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import dev.podium.internal.tuple.TupleSink;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SortingTest {
    private final Random random = new Random(1);
    private final List<String> seen = new ArrayList<>();
    private final TupleSink sink = new TupleSink() {
        @Override
        public void accept(Tuple tuple) {
            ByteBuf key = new ByteBuf();
            key.add(tuple.bytes, tuple.from, tuple.keyEnd);
            seen.add(key.text(0, key.size));
        }

        @Override
        public void finish() {}
    };

    @Test
    void aReusedBufferSortsAsAListDoes() {
        SortBuffer buffer = new SortBuffer();
        for (int count : new int[] {0, 1, 24, 25, 300, 30_000, 70}) {
            List<String> keys = keys(count);
            keys.forEach(key -> buffer.add(tuple(key)));
            seen.clear();
            buffer.drainTo(sink);
            assertThat(seen).isEqualTo(keys.stream().sorted().toList());
        }
    }

    @Test
    void anyNumberOfSortedRunsMergeIntoOne() {
        for (int runs = 0; runs < 40; runs++) {
            List<String> all = new ArrayList<>();
            List<TupleCursor> cursors = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                List<String> keys = keys(random.nextInt(4) * random.nextInt(20));
                all.addAll(keys);
                Iterator<String> sorted = keys.stream().sorted().iterator();
                cursors.add(() -> sorted.hasNext() ? tuple(sorted.next()) : null);
            }
            seen.clear();
            MergeCursor.of(cursors).drainTo(sink);
            assertThat(seen).isEqualTo(all.stream().sorted().toList());
        }
    }

    private List<String> keys(int count) {
        return Stream.generate(() -> RandomKeys.draw(random)).limit(count).toList();
    }

    /** Neither the end of the group nor the value may matter. */
    private Tuple tuple(String key) {
        ByteBuf bytes = ByteBuf.of(key);
        int keyEnd = bytes.size;
        bytes.add(RandomKeys.draw(random));
        return new Tuple().set(bytes.bytes, 0, random.nextInt(keyEnd + 1), keyEnd, bytes.size);
    }
}
