package dev.podium.internal.exchange;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import java.util.Arrays;

/**
 * Sorts tuples by key, most significant byte first. It works on one word for each tuple: seven bytes of its key, and
 * then how many bytes were left (8 for more). Only tuples that agree in a whole word are looked at again.
 */
final class SortBuffer {
    private static final int FEW = 24;
    private static final int WARMED = 128;

    private final ByteBuf tuples = new ByteBuf();
    private int[] addresses = new int[64];
    private long[] words = new long[64];
    private int[] movedAddresses = new int[0];
    private long[] movedWords = new long[0];
    private int count;
    private long drained;

    private final int[] warmth = new int[WARMED];
    private final int[] buckets = new int[257];
    private final Tuple left = new Tuple();
    private final Tuple right = new Tuple();

    /** The ranges still to sort: from, to and depth of each. */
    private int[] pending = new int[96];

    private int pendingSize;

    long bytes() {
        return tuples.size + 24L * count;
    }

    long drainedBytes() {
        return drained;
    }

    void add(Tuple tuple) {
        if (count == addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * count);
            words = Arrays.copyOf(words, 2 * count);
        }
        addresses[count] = tuples.size;
        words[count++] = wordOf(tuple, 0);
        tuple.writeTo(tuples);
    }

    /** Gives the tuples to a sink in order, without finishing it, and empties the buffer. */
    void drainTo(TupleSink out) {
        if (movedWords.length < count) {
            movedAddresses = new int[addresses.length];
            movedWords = new long[addresses.length];
        }
        push(0, count, 0);
        while (pendingSize > 0) {
            pendingSize -= 3;
            sort(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2]);
        }
        for (int i = 0; i < count; i++) {
            if (i % WARMED == 0) {
                warm(i, count);
            }
            out.accept(left.read(tuples.bytes, addresses[i]));
        }
        drained += bytes();
        tuples.size = 0;
        count = 0;
    }

    /** Pulls the next tuples into the cache, so that the misses overlap, and returns where it stopped. */
    private int warm(int from, int to) {
        byte[] bytes = tuples.bytes;
        int size = Math.min(WARMED, to - from);
        for (int i = 0; i < size; i++) {
            warmth[i] = bytes[addresses[from + i]] ^ bytes[addresses[from + i] + 40];
        }
        return from + size;
    }

    private static long wordOf(Tuple tuple, int depth) {
        int rest = Math.min(8, tuple.keyEnd - tuple.from - depth);
        long bytes = Swar.prefix(Swar.word(tuple.bytes, tuple.from + depth), Math.min(7, rest));
        return (Long.reverseBytes(bytes) | rest) ^ Long.MIN_VALUE;
    }

    private void push(int from, int to, int depth) {
        if (to - from <= FEW) {
            insertionSort(from, to);
            return;
        }
        if (pendingSize == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingSize);
        }
        pending[pendingSize++] = from;
        pending[pendingSize++] = to;
        pending[pendingSize++] = depth;
    }

    private void sort(int from, int to, int depth) {
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= words[i] ^ words[from];
        }
        if (differing != 0) {
            distribute(from, to, Math.max(0, 56 - Long.numberOfLeadingZeros(differing)));
            for (int bucket = 0, start = from, warmed = from; start < to; start = buckets[bucket++]) {
                if (start >= warmed
                        && buckets[bucket] - start <= FEW
                        && words[start] == words[Math.min(to - 1, start + 1)]) {
                    warmed = warm(start, to); // Tuples with equal words are about to be compared in full.
                }
                push(start, buckets[bucket], depth);
            }
        } else if ((words[from] & 0xFF) == 8) {
            for (int i = from; i < to; i++) {
                if ((i - from) % WARMED == 0) {
                    warm(i, to);
                }
                words[i] = wordOf(left.read(tuples.bytes, addresses[i]), depth + 7);
            }
            push(from, to, depth + 7);
        }
    }

    /** Orders a range by eight bits of its words, and leaves the end of each bucket in {@link #buckets}. */
    private void distribute(int from, int to, int shift) {
        Arrays.fill(buckets, 0);
        for (int i = from; i < to; i++) {
            buckets[digit(words[i], shift) + 1]++;
        }
        buckets[0] = from;
        for (int bucket = 1; bucket < buckets.length; bucket++) {
            buckets[bucket] += buckets[bucket - 1];
        }
        for (int i = from; i < to; i++) {
            int target = buckets[digit(words[i], shift)]++;
            movedWords[target] = words[i];
            movedAddresses[target] = addresses[i];
        }
        System.arraycopy(movedWords, from, words, from, to - from);
        System.arraycopy(movedAddresses, from, addresses, from, to - from);
    }

    private static int digit(long word, int shift) {
        return (int) ((word ^ Long.MIN_VALUE) >>> shift) & 0xFF;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int address = addresses[i];
            int at = i;
            for (;
                    at > from
                            && (words[at - 1] > word || (words[at - 1] == word && isAfter(addresses[at - 1], address)));
                    at--) {
                words[at] = words[at - 1];
                addresses[at] = addresses[at - 1];
            }
            words[at] = word;
            addresses[at] = address;
        }
    }

    private boolean isAfter(int address, int other) {
        return left.read(tuples.bytes, address).compareKeys(right.read(tuples.bytes, other)) > 0;
    }
}
