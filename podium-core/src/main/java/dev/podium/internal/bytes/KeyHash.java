package dev.podium.internal.bytes;

import java.io.Serializable;
import java.util.SplittableRandom;

/** A seeded 64-bit hash. Both factors of every multiplication depend on the seed, so collisions cannot be planned. */
public final class KeyHash implements Serializable {
    private final long first;
    private final long second;

    public KeyHash(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        first = random.nextLong();
        second = random.nextLong();
    }

    /** Returns a hash that is independent of this one. */
    public KeyHash next() {
        return new KeyHash(first);
    }

    public long of(long a, long b) {
        long product = fold(a ^ first, b ^ second);
        // Keys that count upwards stay in step after one multiplication.
        return (product ^ (product >>> 32)) * 0x9E3779B97F4A7C15L;
    }

    public long of(byte[] bytes, int from, int to) {
        // Not a multiple of second, which would cancel in of(a, b) and give all one-byte keys one hash.
        long state = (to - from) * first;
        if (to - from > 16) {
            return ofLong(bytes, from, to, state);
        }
        int low = Math.min(8, to - from);
        return of(
                Swar.prefix(Swar.word(bytes, from), low),
                Swar.prefix(Swar.word(bytes, from + 8), to - from - low) ^ state);
    }

    /** Works from both ends at once, 16 bytes at a time, until the two meet or overlap. */
    private long ofLong(byte[] bytes, int from, int to, long start) {
        long front = start;
        long back = ~start;
        for (int left = from, right = to; left < right; left += 16, right -= 16) {
            front = fold(Swar.word(bytes, left) ^ first, Swar.word(bytes, left + 8) ^ second ^ front);
            back = fold(Swar.word(bytes, right - 16) ^ first, Swar.word(bytes, right - 8) ^ second ^ back);
        }
        return of(front, back);
    }

    /** Maps a range of bytes to one of {@code count} partitions. */
    public int partition(byte[] bytes, int from, int to, int count) {
        return spread(of(bytes, from, to), count);
    }

    /** Does the same for up to 16 bytes, given as two words that are filled up with zeros. */
    public int partition(long low, long high, int length, int count) {
        return spread(of(low, high ^ (length * first)), count);
    }

    private static int spread(long code, int count) {
        return (int) (((code >>> 32) * count) >>> 32);
    }

    private static long fold(long a, long b) {
        return a * b ^ Math.multiplyHigh(a, b);
    }
}
