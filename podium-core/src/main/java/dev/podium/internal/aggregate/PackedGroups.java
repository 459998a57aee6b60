package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.table.PackedKeys;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;

/**
 * Groups with a short key and a small, simple state, as records of one width. They take a fraction of the work of tuples
 * to write and to merge. A <em>bundle</em> of records travels as the one tuple of a combining stage that has an order part.
 *
 * <pre>
 * record   key, filled up with zeros | its length (4 bits), rows (12 bits) | scale (6 bits), sum (42 bits), if there is one
 * bundle   no group | records | the bytes of each record's key
 * </pre>
 */
public final class PackedGroups {
    /** Takes packed groups beside tuples. */
    public interface Sink extends TupleSink {
        void accept(PackedGroups groups);
    }

    private static final int LENGTH_BITS = 4;
    private static final int ROW_BITS = 12;
    private static final int SCALE_BITS = 6;
    private static final int SCALE_SHIFT = LENGTH_BITS + ROW_BITS;
    private static final int SUM_SHIFT = SCALE_SHIFT + SCALE_BITS;

    public int count;
    private final StateLayout layout;
    private final long[] firsts;
    private final long[] seconds;
    private final long[] words = new long[Batch.CAPACITY];

    PackedGroups(StateLayout layout, PackedKeys keys) {
        this.layout = layout;
        firsts = keys.firsts;
        seconds = keys.seconds;
    }

    public int recordBytes(int keyBytes) {
        return keyBytes + (layout.width == 1 ? SCALE_SHIFT / 8 : Long.BYTES);
    }

    public int longestKey() {
        long longest = 0;
        for (int i = 0; i < count; i++) {
            longest |= 1L << PackedKeys.shortLength(seconds[i]);
        }
        return 63 - Long.numberOfLeadingZeros(longest | 1);
    }

    /** Packs the states of the keys that were just packed. Lists the rows that do not fit, and returns how many. */
    int pack(long[] states, int[] places, int size, int[] others) {
        count = size;
        long misfits = layout.width == 1 ? packCounts(states, places) : packSums(states, places);
        return misfits == 0 ? 0 : setAside(others);
    }

    /** A group that does not fit gets the word 0, and makes the result -1. */
    private long packCounts(long[] states, int[] places) {
        long misfits = 0;
        for (int i = 0; i < count; i++) {
            long rows = states[places[i]];
            long misfit = ((rows - 1) | -(rows >>> ROW_BITS) | seconds[i]) >> 63;
            words[i] = (PackedKeys.shortLength(seconds[i]) | rows << LENGTH_BITS) & ~misfit;
            misfits |= misfit;
        }
        return misfits;
    }

    private long packSums(long[] states, int[] places) {
        long misfits = 0;
        for (int i = 0; i < count; i++) {
            int at = places[i];
            long rows = states[at];
            long scale = states[at + 1] - rows * Register.ONE_VALUE;
            long sum = states[at + 2];
            long lost = rows >>> ROW_BITS
                    | scale >>> SCALE_BITS
                    | (sum ^ (sum << SUM_SHIFT >> SUM_SHIFT))
                    | (states[at + 3] ^ (sum >> 63));
            long misfit = ((rows - 1) | lost | -lost | seconds[i]) >> 63;
            words[i] =
                    (PackedKeys.shortLength(seconds[i]) | rows << LENGTH_BITS | scale << SCALE_SHIFT | sum << SUM_SHIFT)
                            & ~misfit;
            misfits |= misfit;
        }
        return misfits;
    }

    private int setAside(int[] others) {
        int size = count;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long word = words[i];
            others[i - kept] = i;
            firsts[kept] = firsts[i];
            seconds[kept] = seconds[i];
            words[kept] = word;
            kept += (int) ((word | -word) >>> 63);
        }
        count = kept;
        return size - kept;
    }

    /** Gives each group the partition that its tuple would get. */
    public void choosePartitions(KeyHash hash, int partitions, int[] chosen) {
        for (int i = 0; i < count; i++) {
            chosen[i] =
                    hash.partition(firsts[i], seconds[i] << 8 >>> 8, PackedKeys.shortLength(seconds[i]), partitions);
        }
    }

    /** Writes a group's record, and garbage in up to 16 bytes behind it. */
    public void write(int group, int keyBytes, byte[] target, int at) {
        Swar.putWord(target, at, firsts[group]);
        Swar.putWord(target, at + 8, seconds[group]);
        Swar.putWord(target, at + keyBytes, words[group]);
    }

    /** Appends the records of a bundle. */
    void read(Tuple bundle) {
        byte[] bytes = bundle.bytes;
        int keyBytes = bytes[bundle.keyEnd];
        int width = recordBytes(keyBytes);
        long firstBits = PackedKeys.firstBits(keyBytes);
        long secondBits = PackedKeys.secondBits(keyBytes);
        int group = count;
        for (int at = bundle.groupEnd; at < bundle.keyEnd; at += width, group++) {
            long word = Swar.word(bytes, at + keyBytes);
            firsts[group] = Swar.word(bytes, at) & firstBits;
            seconds[group] =
                    PackedKeys.withLength(Swar.word(bytes, at + 8) & secondBits, (int) word & PackedKeys.SHORT);
            words[group] = word;
        }
        count = group;
    }

    /** Adds each group to the state at its place. */
    void mergeInto(States states, int[] places) {
        long[] target = states.words;
        for (int i = 0; i < count; i++) {
            target[places[i]] += rows(words[i]);
        }
        if (layout.width > 1) {
            mergeSums(states, places);
        }
    }

    private void mergeSums(States states, int[] places) {
        for (int i = 0; i < count; i++) {
            long word = words[i];
            Sums.addSum(
                    states,
                    places[i] + 1,
                    rows(word),
                    word >> SUM_SHIFT,
                    (int) (word >>> SCALE_SHIFT) & ((1 << SCALE_BITS) - 1));
        }
    }

    private static long rows(long word) {
        return (word >>> LENGTH_BITS) & ((1 << ROW_BITS) - 1);
    }
}
