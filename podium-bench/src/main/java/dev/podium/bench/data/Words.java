package dev.podium.bench.data;

import java.io.IOException;
import java.util.SplittableRandom;

/** Lower-case words between single spaces, Zipf-distributed, 1.7 million of them different. */
final class Words implements Rows {
    private final SplittableRandom random;
    private final Pool words;

    Words(SplittableRandom random, long size) {
        this.random = random;
        words = new Pool(Pool.scaled(1_700_000, size), 1, 1, rank -> Script.LATIN.word(rank, random));
    }

    @Override
    public void next(Sink out) throws IOException {
        for (int left = random.nextInt(6, 18); left > 0; left--) {
            out.put(words.next(random)).put(left == 1 ? '\n' : ' ');
        }
    }
}
