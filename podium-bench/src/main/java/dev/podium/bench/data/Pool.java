package dev.podium.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Distinct texts to draw from, the first ones most often. */
final class Pool {
    private final byte[][] texts;
    private final Zipf popularity;

    /** Asks {@code maker} for the text of each rank, again and again until it gives a new one. */
    Pool(int count, double exponent, double offset, IntFunction<String> maker) {
        Set<String> seen = new HashSet<>();
        texts = new byte[count][];
        while (seen.size() < count) {
            String text = maker.apply(seen.size());
            if (seen.add(text)) {
                texts[seen.size() - 1] = text.getBytes(UTF_8);
            }
        }
        popularity = new Zipf(count, exponent, offset);
    }

    /** Returns {@code full}, or less for an input too small to hold that many different texts. */
    static int scaled(int full, long size) {
        return (int) Math.min(full, 100 + size / 100);
    }

    byte[] next(SplittableRandom random) {
        return texts[popularity.next(random)];
    }
}
