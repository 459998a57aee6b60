package dev.podium.internal.table;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Zeros;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import java.util.Arrays;

/**
 * Maps byte strings to a fixed number of {@code long}s, the key's <em>state</em>, which starts as zeros.
 *
 * <pre>
 * index   int[]    8 bits of the hash | entry number (24 bits), by open addressing; 0 is empty
 * words   long[]   entry 0 (unused), entry 1, ... in order of arrival, so that frequent keys lie together
 * entry            the two words of {@link PackedKeys} | state...     a long key also has its address in longKeys
 * </pre>
 */
public final class KeyTable {
    /** Owners must empty a table before it has this many keys. */
    public static final int MAX_KEYS = 1 << 23;

    private static final int REHASHED_AT_ONCE = 256;
    private static final int CACHED_KEYS = 1 << 12;
    private static final int SMALL_INDEX = 1 << 14;
    private static final int NUMBER_BITS = 0xFFFFFF;
    private static final byte[] NO_BYTES = {};

    /** The states. It is replaced when the table grows, but a state keeps its place. */
    public long[] words;

    private final int stride;

    /** 2^32 / stride, rounded up, which spares a division for each row. */
    private final long perStride;

    private final KeyHash hash;
    private final LongKeys longKeys = new LongKeys();
    private int[] index = new int[64];
    private int size;

    /** The batch that {@link #addPacked} takes. */
    public final PackedKeys packed = new PackedKeys();

    private final long[] firsts = packed.firsts;
    private final long[] seconds = packed.seconds;
    private final int[] hashes = new int[Batch.CAPACITY];
    private final int[] misses = new int[Batch.CAPACITY];
    private final int[] cold = new int[Batch.CAPACITY];

    /** Keeps the compiler from dropping loads whose only purpose is to fill the cache. */
    private final long[] warmth = new long[Batch.CAPACITY];

    public KeyTable(int stateWidth, KeyHash hash) {
        this.hash = hash;
        stride = 2 + stateWidth;
        perStride = (1L << 32) / stride + 1;
        words = new long[16 * stride];
    }

    public int size() {
        return size;
    }

    /** Returns the bytes that the keys now in the table need. With room to grow, it holds up to twice that. */
    public long bytes() {
        return size * (8L * stride + 12) + longKeys.bytes();
    }

    /** Returns whether the table is past a share of memory, or near the most that it can address. */
    public boolean exceeds(long share) {
        return 2 * bytes() > Math.min(share, 1L << 30) || size >= MAX_KEYS / 2;
    }

    public void clear() {
        Zeros.fill(index);
        Zeros.fill(words, (size + 1) * stride);
        size = 0;
        longKeys.clear();
    }

    /** Returns where the state of the key with this arrival number, from 0, starts in {@link #words}. */
    public int stateOf(int number) {
        return (number + 1) * stride + 2;
    }

    /** Returns the arrival number of the key whose state starts here. */
    public int numberOf(int state) {
        return (int) (((state - 2) * perStride) >>> 32) - 1;
    }

    /** Appends the key of a state. */
    public void appendKey(int state, ByteBuf out) {
        long second = words[state - 1];
        if (second < 0) {
            int offset = LongKeys.offsetOf((int) second);
            out.add(longKeys.pageOf((int) second), offset, offset + PackedKeys.longLength(second));
        } else {
            out.reserve(16);
            out.size = unpack(state, out.bytes, out.size);
        }
    }

    boolean hasLongKeys() {
        return longKeys.bytes() > 0;
    }

    /** Writes the short key of a state, where there is room for 16 bytes, and returns its end. */
    int unpack(int state, byte[] bytes, int at) {
        Swar.putWord(bytes, at, words[state - 2]);
        Swar.putWord(bytes, at + 8, words[state - 1]);
        return at + PackedKeys.shortLength(words[state - 1]);
    }

    /** Returns where the state of a key starts in {@link #words}, and adds the key if it is new. */
    public int add(byte[] bytes, int from, int to) {
        long second = PackedKeys.second(bytes, from, to);
        long first = second < 0 ? hash.of(bytes, from, to) : PackedKeys.first(bytes, from, to);
        return probe(first, second, hashOf(first, second), bytes, from);
    }

    /**
     * Does {@link #add} for many keys, in passes, so that cache misses overlap. They do so only in loops that do next to
     * nothing with what they load, since each instruction that waits for a load takes up room in the processor.
     */
    public void addAll(byte[] bytes, Cells keys, int count, int[] states) {
        boolean allShort = packed.pack(bytes, keys, count);
        if (!allShort) {
            hashLongKeys(bytes, keys.from, keys.to, count);
        }
        int missed = guessAll(count, states);
        if (!allShort) {
            warmLongKeys(missed, states);
            missed = checkLongKeys(missed, states, bytes, keys.from);
        }
        probeMisses(missed, states, bytes, keys.from);
    }

    /** Does the same for the short keys that were put in {@link #packed}. */
    public void addPacked(int count, int[] states) {
        probeMisses(guessAll(count, states), states, NO_BYTES, misses);
    }

    /** Gives the states here of some keys of a table with the same hash, or 0 for those that are not here. */
    public void findAll(KeyTable other, int[] otherStates, int count, int[] states) {
        for (int i = 0; i < count; i++) {
            firsts[i] = other.words[otherStates[i] - 2];
            seconds[i] = withoutAddress(other.words[otherStates[i] - 1]);
        }
        int missed = guessAll(count, states);
        if (other.hasLongKeys()) {
            warmLongKeys(missed, states);
        }
        for (int m = 0; m < missed; m++) {
            int i = misses[m];
            int address = seconds[i] < 0 ? (int) other.words[otherStates[i] - 1] : 0;
            int slot = index[
                    search(
                            firsts[i],
                            seconds[i],
                            hashes[i],
                            other.longKeys.pageOf(address),
                            LongKeys.offsetOf(address))];
            states[i] = slot == 0 ? 0 : (slot & NUMBER_BITS) * stride + 2;
        }
    }

    private static long withoutAddress(long second) {
        return second | (second >> 63 & PackedKeys.ADDRESS_BITS);
    }

    private void hashLongKeys(byte[] bytes, int[] from, int[] to, int count) {
        int listed = 0;
        for (int i = 0; i < count; i++) {
            misses[listed] = i;
            listed += (int) (seconds[i] >>> 63);
        }
        for (int m = 0; m < listed; m++) {
            int i = misses[m];
            firsts[i] = hash.of(bytes, from[i], to[i]);
        }
    }

    /** Finds the short keys that are in their first two slots, and lists the others as misses. */
    private int guessAll(int count, int[] states) {
        hashAll(count);
        fetchSlots(count, states);
        guess(count, states);
        warm(count, states);
        return check(count, states);
    }

    private void hashAll(int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = hashOf(firsts[i], seconds[i]);
        }
    }

    private void probeMisses(int missed, int[] states, byte[] bytes, int[] from) {
        for (int m = 0; m < missed; m++) {
            int i = misses[m];
            states[i] = probe(firsts[i], seconds[i], hashes[i], bytes, from[i]);
        }
    }

    private void fetchSlots(int count, int[] fetched) {
        int[] slots = index;
        for (int i = 0; i < count; i++) {
            fetched[i] = slots[hashes[i] & (slots.length - 1)];
        }
    }

    /** Pulls some states into the cache. */
    public void warm(int count, int[] states) {
        if (size > CACHED_KEYS) {
            warmEntries(count, states);
        }
    }

    /** The early entries are mostly in the cache, and leaving them out lets more of the others' misses overlap. */
    private void warmEntries(int count, int[] states) {
        int late = 0;
        for (int i = 0; i < count; i++) {
            cold[late] = states[i];
            late += (CACHED_KEYS * stride - states[i]) >>> 31;
        }
        long[] entries = words;
        int last = stride - 3;
        for (int i = 0; i < late; i++) {
            warmth[i] = entries[cold[i] - 2] ^ entries[cold[i] + last];
        }
    }

    /** Takes the first of two slots whose hash bits agree, or else entry 0. */
    private void guess(int count, int[] states) {
        int[] slots = index;
        int mask = slots.length - 1;
        for (int i = 0; i < count; i++) {
            int code = hashes[i];
            int first = states[i];
            int second = slots[(code + 1) & mask];
            int firstAgrees = (((first ^ code) >>> 24) - 1) >> 31;
            int secondAgrees = (((second ^ code) >>> 24) - 1) >> 31;
            states[i] = (((first & firstAgrees) | (second & secondAgrees & ~firstAgrees)) & NUMBER_BITS) * stride + 2;
        }
    }

    /** Pulls the long keys that will be compared into the cache. */
    private void warmLongKeys(int missed, int[] states) {
        int late = 0;
        for (int m = 0; m < missed; m++) {
            int state = states[misses[m]];
            long second = words[state - 1];
            warmth[late] = second;
            late += (int) ((second & (CACHED_KEYS * stride - state)) >>> 63);
        }
        for (int i = 0; i < late; i++) {
            warmth[i] = longKeys.touch((int) warmth[i], PackedKeys.longLength(warmth[i]));
        }
    }

    /** Drops from the misses the long keys that were guessed right. */
    private int checkLongKeys(int missed, int[] states, byte[] bytes, int[] from) {
        int left = 0;
        for (int m = 0; m < missed; m++) {
            int i = misses[m];
            misses[left] = i;
            left += sameLongKey(words[states[i] - 1], seconds[i], bytes, from[i]) ? 0 : 1;
        }
        return left;
    }

    private int check(int count, int[] states) {
        long[] entries = words;
        int missed = 0;
        for (int i = 0; i < count; i++) {
            long difference = (entries[states[i] - 2] ^ firsts[i]) | (entries[states[i] - 1] ^ seconds[i]);
            misses[missed] = i;
            missed += (int) ((difference | -difference) >>> 63);
        }
        return missed;
    }

    /** It is even, so that the first two slots to try share a cache line. */
    private int hashOf(long first, long second) {
        return (int) (hash.of(first, second) >>> 32) & ~1;
    }

    private int probe(long first, long second, int code, byte[] bytes, int from) {
        int at = search(first, second, code, bytes, from);
        if (index[at] != 0) {
            return (index[at] & NUMBER_BITS) * stride + 2;
        }
        index[at] = (code & ~NUMBER_BITS) | (size + 1);
        return insert(first, second, bytes, from);
    }

    /** Returns where the index has a key, or else the empty slot for it. */
    private int search(long first, long second, int code, byte[] bytes, int from) {
        int[] slots = index;
        int mask = slots.length - 1;
        for (int at = code & mask; ; at = (at + 1) & mask) {
            int slot = slots[at];
            int entry = (slot & NUMBER_BITS) * stride;
            if (slot == 0
                    || ((slot ^ code) >>> 24 == 0
                            && words[entry] == first
                            && (second >= 0
                                    ? words[entry + 1] == second
                                    : sameLongKey(words[entry + 1], second, bytes, from)))) {
                return at;
            }
        }
    }

    private boolean sameLongKey(long stored, long second, byte[] bytes, int from) {
        int offset = LongKeys.offsetOf((int) stored);
        int length = PackedKeys.longLength(second);
        return (stored | PackedKeys.ADDRESS_BITS) == second
                && second < 0
                && Arrays.equals(longKeys.pageOf((int) stored), offset, offset + length, bytes, from, from + length);
    }

    private int insert(long first, long second, byte[] bytes, int from) {
        int entry = ++size * stride;
        if (entry == words.length) {
            words = Arrays.copyOf(words, 2 * entry);
        }
        words[entry] = first;
        words[entry + 1] = second;
        if (second < 0) {
            words[entry + 1] = (second & ~PackedKeys.ADDRESS_BITS)
                    | Integer.toUnsignedLong(longKeys.add(bytes, from, PackedKeys.longLength(second)));
        }
        // A small index is kept sparser, since a key that is not in its first slot costs a mispredicted branch.
        if (size > index.length >>> (index.length < SMALL_INDEX ? 3 : 1)) {
            growIndex();
        }
        return entry + 2;
    }

    private void growIndex() {
        int[] slots = new int[index.length * (index.length < SMALL_INDEX ? 4 : 2)];
        int mask = slots.length - 1;
        int[] codes = new int[REHASHED_AT_ONCE];
        for (int done = 0; done < size; done += REHASHED_AT_ONCE) {
            int count = Math.min(REHASHED_AT_ONCE, size - done);
            for (int i = 0, entry = (done + 1) * stride; i < count; i++, entry += stride) {
                codes[i] = hashOf(words[entry], withoutAddress(words[entry + 1]));
            }
            for (int i = 0; i < count; i++) {
                warmth[i] = slots[codes[i] & mask];
            }
            for (int i = 0; i < count; i++) {
                int at = codes[i] & mask;
                while (slots[at] != 0) {
                    at = (at + 1) & mask;
                }
                slots[at] = (codes[i] & ~NUMBER_BITS) | (done + i + 1);
            }
        }
        index = slots;
    }
}
