package dev.podium.internal.number;

import dev.podium.internal.bytes.Swar;
import dev.podium.internal.bytes.Zeros;

/**
 * Reads a column whose cells have up to 16 bytes and one scale, as most have. One loop fetches each cell as a word, or two.
 * The others work on those words alone, so that the JIT compiler vectorises them. An instance belongs to one thread.
 *
 * <pre>
 * cell      12.5
 * fetched   0 0 0 0 1 2 . 5      digit values, first byte lowest
 * closed    0 0 0 0 0 1 2 5
 * </pre>
 */
public final class AlikeNumbers {
    public static final int MAX_SCALE = 7;

    private static final long ZEROS = '0' * Swar.ONES;
    private static final long DIGIT_ROOM = (0x80 - 10) * Swar.ONES;

    private final long[] words;
    /** The digits before the last eight bytes, if any cell of the last column read is so long. */
    private final long[] leads;

    private final long[] scratch;
    private boolean hasLeads;
    /** A good word XOR this has 0 where the mark is. */
    private long expected;
    /** Adding this sets the top bit of each byte that is too large for its place. */
    private long room;

    public AlikeNumbers(int capacity) {
        words = new long[capacity];
        leads = new long[capacity];
        scratch = new long[capacity];
    }

    /** Reads cells as if each had this scale, and returns whether all do. If not, {@link #wasAlike} tells which. */
    public boolean read(byte[] bytes, int[] from, int[] to, int size, byte mark, int scale, long[] into) {
        long markBits = scale == 0 ? 0 : 0xFFL << (56 - 8 * scale);
        expected = Swar.repeat(mark ^ '0') & markBits;
        room = (DIGIT_ROOM & ~markBits) | (Swar.LOW & markBits);
        hasLeads = to[0] - from[0] > 8 || fetch(bytes, from, to, size) >>> 3 != 0;
        boolean fit = !hasLeads || fetchLong(bytes, from, to, size) >>> 4 == 0;
        convert(into, size, scale == 0 ? 0 : -1L >>> (8 * scale));
        if (hasLeads) {
            addLeads(into, size, scale == 0 ? 100_000_000 : 10_000_000);
        }
        return fit && areSound(words, size, expected, room) && (!hasLeads || areSound(leads, size, 0, DIGIT_ROOM));
    }

    /** Returns whether the last {@link #read} met no cell of more than eight bytes. */
    public boolean wereShort() {
        return !hasLeads;
    }

    public boolean wasAlike(int row, int length) {
        long faults = fault(words[row], expected, room) | (hasLeads ? fault(leads[row], 0, DIGIT_ROOM) : 0);
        return (length - 1) >>> 4 == 0 && (faults & Swar.HIGH) == 0;
    }

    /** Reads cells, and returns whether each is the one plain spelling of a whole number: with no leading zero. */
    public boolean readWhole(byte[] bytes, int[] from, int[] to, int size, long[] into) {
        if (fetchUnpadded(bytes, from, to, size) >>> 3 != 0 || !areSound(words, size, 0, DIGIT_ROOM)) {
            return false;
        }
        convert(into, size, 0);
        return true;
    }

    /** Returns a number from 0 to 7 if all cells have 1 to 8 bytes. */
    private int fetch(byte[] bytes, int[] from, int[] to, int size) {
        long[] fetched = words;
        int lengths = 0;
        for (int row = 0; row < size; row++) {
            int last = to[row] - from[row] - 1;
            fetched[row] = (Swar.word(bytes, from[row]) ^ ZEROS) << (~last << 3);
            lengths |= last;
        }
        return lengths;
    }

    /** Does the same, but a leading zero makes the result negative. */
    private int fetchUnpadded(byte[] bytes, int[] from, int[] to, int size) {
        long[] fetched = words;
        int lengths = 0;
        int zeros = 0;
        for (int row = 0; row < size; row++) {
            int last = to[row] - from[row] - 1;
            long word = Swar.word(bytes, from[row]) ^ ZEROS;
            fetched[row] = word << (~last << 3);
            lengths |= last;
            zeros |= (((int) word & 0xFF) << 3) - last;
        }
        return lengths | (zeros >> 31);
    }

    /** Returns a number from 0 to 15 if all cells have 1 to 16 bytes. */
    private int fetchLong(byte[] bytes, int[] from, int[] to, int size) {
        int lengths = 0;
        for (int row = 0; row < size; row++) {
            int length = to[row] - from[row];
            int lead = Math.max(0, length - 8);
            words[row] = (Swar.word(bytes, from[row] + lead) ^ ZEROS) << ((lead - length) << 3);
            leads[row] = ((Swar.word(bytes, from[row]) ^ ZEROS) << (-lead << 3)) & (-lead >> 31);
            lengths |= length - 1;
        }
        return lengths;
    }

    private void addLeads(long[] into, int size, long weight) {
        System.arraycopy(leads, 0, scratch, 0, size);
        joinDigits(scratch, size);
        for (int row = 0; row < size; row++) {
            into[row] += scratch[row] * weight;
        }
    }

    /** Storing the faults lets the compiler vectorise the loop, which gathering them in one word does not. */
    private boolean areSound(long[] digits, int size, long expected, long room) {
        long[] faults = scratch;
        for (int row = 0; row < size; row++) {
            faults[row] = fault(digits[row], expected, room) & Swar.HIGH;
        }
        return Zeros.areAll(faults, size);
    }

    private static long fault(long word, long expected, long room) {
        return ((word ^ expected) + room) | word;
    }

    private void convert(long[] into, int size, long throughMark) {
        closeGaps(words, into, size, throughMark);
        joinDigits(into, size);
    }

    private static void closeGaps(long[] words, long[] into, int size, long throughMark) {
        for (int row = 0; row < size; row++) {
            into[row] = (words[row] & ~throughMark) | ((words[row] << 8) & throughMark);
        }
    }

    private static void joinDigits(long[] digits, int size) {
        for (int row = 0; row < size; row++) {
            digits[row] = ShortNumbers.valueOf(digits[row]);
        }
    }
}
