package dev.podium.internal.aggregate;

import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.scan.Batch;
import java.math.BigDecimal;

/** Exact sums in 128 bits, which hold even long fractions of doubles. Only a sum beyond that uses BigDecimal. */
final class Sums {
    private static final int MAX_SHIFT = 18;

    private static final int[] ONE_PLACE = new int[Batch.CAPACITY];

    private Sums() {}

    static void addAll(States states, int[] rows, int offset, Numbers values, int size) {
        long[] words = states.words;
        int[] scales = values.scale;
        long[] unscaled = values.unscaled;
        for (int row = 0; row < size; row++) {
            int at = rows[row] + offset;
            long head = words[at];
            if (Register.scale(head) == scales[row]) {
                // The high word has room for more rows than there can be.
                words[at] = head + Register.ONE_VALUE;
                add(words, at, unscaled[row], unscaled[row] >> 63);
            } else if (head == 0 && scales[row] > 0) {
                words[at] = Register.ONE_VALUE | scales[row];
                add(words, at, unscaled[row], unscaled[row] >> 63);
            } else if (values.get(row, states.offered)) {
                addOne(states, at, states.offered);
            }
        }
    }

    /** Adds the values of all rows to one register. */
    static void addTotal(States states, int at, Numbers values, int size) {
        int scale = values.align(size, 0);
        if (scale < 0) {
            addAll(states, ONE_PLACE, at, values, size);
            return;
        }
        long sum = 0;
        for (int row = 0; row < size; row++) {
            sum += values.unscaled[row];
        }
        addSum(states, at, size, sum, scale);
    }

    /** Adds the sum of some values. */
    static void addSum(States states, int at, long count, long sum, int scale) {
        if (!mergeAlike(states.words, at, count * Register.ONE_VALUE + scale, sum, sum >> 63)
                && !addWide(states.words, at, count, sum, sum >> 63, scale)) {
            addBig(states, at, count, states.offered.set(sum, scale));
        }
    }

    private static void addOne(States states, int at, Decimal value) {
        long[] words = states.words;
        int shift = Register.scale(words[at]) - value.scale;
        if (value.big == null && shift >= 0 && shift <= MAX_SHIFT && hasRoom(words[at + 2])) {
            long factor = Decimal.powerOfTen(shift);
            words[at] += Register.ONE_VALUE;
            add(words, at, value.unscaled * factor, Math.multiplyHigh(value.unscaled, factor));
        } else if (value.big != null || !addWide(words, at, 1, value.unscaled, value.unscaled >> 63, value.scale)) {
            addBig(states, at, 1, value);
        }
    }

    static void merge(States into, int at, States other, int otherAt) {
        long[] words = other.words;
        long head = words[otherAt];
        long count = Register.values(other, otherAt);
        if (!mergeAlike(into.words, at, head, words[otherAt + 1], words[otherAt + 2])
                && !addWide(into.words, at, count, words[otherAt + 1], words[otherAt + 2], Register.scale(head))) {
            addBig(into, at, count, Register.read(other, otherAt, into.offered));
        }
    }

    /** Adds a register of the same scale, or else changes nothing and returns false. An empty one takes any scale. */
    private static boolean mergeAlike(long[] words, int at, long head, long low, long high) {
        int scale = Register.scale(head);
        long own = words[at] | (scale & ((words[at] - 1) >> 63));
        if (Register.scale(own) != scale || scale == Register.BIG || !hasRoom(words[at + 2]) || !hasRoom(high)) {
            return false;
        }
        words[at] = own + head - scale;
        add(words, at, low, high);
        return true;
    }

    private static void addBig(States states, int at, long count, Decimal value) {
        BigDecimal sum = Register.read(states, at, states.held).toBig().add(value.toBig());
        Register.write(states, at, states.held.set(sum), count);
    }

    /** Adds a 128-bit number, or changes nothing and returns false if the sum might not fit. */
    private static boolean addWide(long[] words, int at, long count, long low, long high, int scale) {
        int own = Register.scale(words[at]);
        int common = Math.max(own, scale);
        if (common == Register.BIG
                || !fits(words[at + 1], words[at + 2], common - own)
                || !fits(low, high, common - scale)) {
            return false;
        }
        words[at] += count * Register.ONE_VALUE + (common - own);
        if (own <= scale) {
            rescale(words, at, common - own);
            add(words, at, low, high);
        } else {
            long ownLow = words[at + 1];
            long ownHigh = words[at + 2];
            words[at + 1] = low;
            words[at + 2] = high;
            rescale(words, at, common - scale);
            add(words, at, ownLow, ownHigh);
        }
        return true;
    }

    private static boolean hasRoom(long high) {
        return (high + (1L << 61)) >>> 62 == 0;
    }

    private static boolean fits(long low, long high, int shift) {
        long sign = high >> 63;
        int bits = high == sign
                ? 64 - Long.numberOfLeadingZeros(low ^ sign)
                : 128 - Long.numberOfLeadingZeros(high ^ sign);
        return bits + (shift * 10 + 2) / 3 <= 125; // A digit is less than 10/3 bits.
    }

    private static void rescale(long[] words, int at, int shift) {
        for (int left = shift; left > 0; left -= MAX_SHIFT) {
            long factor = Decimal.powerOfTen(Math.min(left, MAX_SHIFT));
            long low = words[at + 1];
            words[at + 1] = low * factor;
            words[at + 2] = words[at + 2] * factor + Math.multiplyHigh(low, factor) + ((low >> 63) & factor);
        }
    }

    private static void add(long[] words, int at, long low, long high) {
        long before = words[at + 1];
        long sum = before + low;
        words[at + 1] = sum;
        words[at + 2] += high + (((before & low) | ((before | low) & ~sum)) >>> 63);
    }
}
