package dev.podium.bench.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** A table with an exact number of different keys in scattered order, a fifth of which come back later. */
final class DistinctKeys {
    private static final long KEY_SPACE = 10_000_000_000L;
    /** Shares no factor with the key space, so multiplying by it maps different numbers to different keys. */
    private static final long SCATTER = 6_180_339_887L;

    private DistinctKeys() {}

    static void write(Path file, long keys, SplittableRandom random) throws IOException {
        try (Sink out = new Sink(file)) {
            out.put("key,amount\n");
            for (long key = 0; key < keys; key++) {
                row(key, random, out);
                if (key % 5 == 4) {
                    row(random.nextLong(key), random, out);
                }
            }
        }
    }

    private static void row(long key, SplittableRandom random, Sink out) throws IOException {
        out.put('k')
                .padded(key * SCATTER % KEY_SPACE, 10)
                .put(',')
                .money(random.nextInt(100_000))
                .put('\n');
    }
}
