package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.table.PackedKeys;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/**
 * Groups with a short key and a {@link SmallState}, as records of one width. They take a fraction of the work of tuples to
 * write and to merge. A record is the key, filled up with zeros, and the state with the key's length in its free bits.
 */
public final class PackedGroups {
    /** Takes packed groups beside tuples. */
    public interface Sink extends TupleSink {
        void accept(PackedGroups groups);

        /** Returns where a task may leave its last table, instead of writing its groups. */
        default @Nullable SmallTables smallTables() {
            return null;
        }
    }

    public int count;
    private final StateLayout layout;
    private final long[] firsts;
    private final long[] seconds;
    final long[] words = new long[Batch.CAPACITY];

    PackedGroups(StateLayout layout, PackedKeys keys) {
        this.layout = layout;
        firsts = keys.firsts;
        seconds = keys.seconds;
    }

    public int recordBytes(int keyBytes) {
        return keyBytes + SmallState.bytes(layout);
    }

    public int longestKey() {
        long longest = 0;
        for (int i = 0; i < count; i++) {
            longest |= 1L << PackedKeys.shortLength(seconds[i]);
        }
        return 63 - Long.numberOfLeadingZeros(longest | 1);
    }

    /** Keeps of the groups that were just packed only those that fit. Lists the rows and words of the others. */
    int setAside(int[] others, long[] otherWords) {
        int size = count;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long word = words[i];
            long second = seconds[i];
            others[i - kept] = i;
            otherWords[i - kept] = word;
            firsts[kept] = firsts[i];
            seconds[kept] = second;
            words[kept] = word;
            kept += (int) (((word | -word) & ~second) >>> 63);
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
        Swar.putWord(target, at + keyBytes, words[group] | PackedKeys.shortLength(seconds[group]));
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
}
