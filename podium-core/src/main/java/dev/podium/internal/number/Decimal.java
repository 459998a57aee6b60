package dev.podium.internal.number;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A reusable exact number: {@code unscaled / 10^scale}, or a {@link BigDecimal} when that does not fit. */
public final class Decimal {
    public static final int MAX_SCALE = 38;

    private static final long[] POWERS = new long[19];
    private static final double[] INVERSE_POWERS = new double[MAX_SCALE + 1];

    static {
        double power = 1;
        for (int i = 0; i <= MAX_SCALE; i++, power *= 10) {
            INVERSE_POWERS[i] = 1 / power;
            if (i < POWERS.length) {
                POWERS[i] = (long) power;
            }
        }
    }

    public long unscaled;
    public int scale;
    public @Nullable BigDecimal big;

    /** Returns 10 to a power from 0 to 18. */
    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    public Decimal set(long newUnscaled, int newScale) {
        unscaled = newUnscaled;
        scale = newScale;
        if (big != null) { // Storing a reference costs a write barrier.
            big = null;
        }
        return this;
    }

    public Decimal set(BigDecimal value) {
        BigDecimal plain = value.scale() < 0 && value.scale() > -18 ? value.setScale(0) : value;
        if (plain.scale() >= 0 && plain.scale() <= MAX_SCALE && plain.precision() <= 18) {
            return set(plain.unscaledValue().longValue(), plain.scale());
        }
        big = value;
        return this;
    }

    public BigDecimal toBig() {
        return big != null ? big : BigDecimal.valueOf(unscaled, scale);
    }

    /** Returns the value to about 14 digits, or NaN where a double cannot promise that. */
    public double approximate() {
        if (big == null) {
            return (double) unscaled * INVERSE_POWERS[scale];
        }
        // BigDecimal.doubleValue goes through text on Java 17.
        return Math.abs(big.scale()) < 100 && big.unscaledValue().bitLength() < 300
                ? big.unscaledValue().doubleValue() / Math.pow(10, big.scale())
                : Double.NaN;
    }

    public int compareWith(Decimal other) {
        int shift = other.scale - scale;
        if (big != null || other.big != null || Math.abs(shift) >= POWERS.length) {
            return toBig().compareTo(other.toBig());
        }
        return shift >= 0
                ? compareProduct(unscaled, POWERS[shift], other.unscaled)
                : -compareProduct(other.unscaled, POWERS[-shift], unscaled);
    }

    private static int compareProduct(long value, long factor, long other) {
        int high = Long.compare(Math.multiplyHigh(value, factor), other >> 63);
        return high != 0 ? high : Long.compareUnsigned(value * factor, other);
    }

    /** Writes the number with no exponent and no trailing zeros. */
    public void print(ByteBuf out) {
        if (big != null || unscaled == Long.MIN_VALUE) {
            out.add(toBig().stripTrailingZeros().toPlainString());
            return;
        }
        long rest = Math.abs(unscaled);
        if (unscaled < 0) {
            out.add('-');
        }
        if (rest < POWERS[8] && scale < 8) {
            printShort(rest, out);
            return;
        }
        int fraction = scale;
        while (fraction > 0 && rest % 10 == 0) {
            rest /= 10;
            fraction--;
        }
        int digits = Math.max(digits(rest), fraction + 1);
        out.reserve(digits + 1);
        byte[] bytes = out.bytes;
        out.size += fraction > 0 ? digits + 1 : digits;
        int at = out.size;
        for (int i = 1; i <= digits; i++, rest /= 10) {
            bytes[--at] = (byte) ('0' + rest % 10);
            if (i == fraction) {
                bytes[--at] = '.';
            }
        }
    }

    /** Splits a number below 10^8 into fours, pairs and digits, all in one word with its first digit lowest. */
    static long eightDigits(long magnitude) {
        long fours = magnitude / 10_000 | (magnitude % 10_000) << 32;
        long hundreds = ((fours * 5243) >>> 19) & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - 100 * hundreds) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (pairs - 10 * tens) << 8;
    }

    private void printShort(long magnitude, ByteBuf out) {
        long digits = eightDigits(magnitude);
        int point = 8 - scale;
        int first = Math.min(point - 1, Swar.first(digits));
        int end = 8 - (Long.numberOfLeadingZeros(digits) >>> 3);
        long text = digits | Swar.repeat('0');
        out.reserve(9);
        Swar.putWord(out.bytes, out.size, text >>> (8 * first));
        out.size += point - first;
        if (end > point) {
            Swar.putWord(out.bytes, out.size, text >>> (8 * point) << 8 | '.');
            out.size += 1 + end - point;
        }
    }

    private static int digits(long value) {
        int estimate = ((64 - Long.numberOfLeadingZeros(value)) * 1233) >>> 12; // 1233 / 4096 is log10(2).
        return value >= POWERS[estimate] ? estimate + 1 : estimate;
    }
}
