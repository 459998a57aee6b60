package dev.podium.internal.number;

import dev.podium.internal.bytes.ByteBuf;
import java.math.BigInteger;

/**
 * Writes an exact quotient as bytes that sort by value, through its continued fraction: 17/5 = 3 + 1/(2 + 1/2) is the
 * terms 3, 2, 2. Equal quotients have equal terms. A larger term makes the value larger at even depths and smaller at
 * odd ones, so those are inverted, and the end counts as an infinite term.
 */
final class OrderedQuotient {
    private static final int LONG_TERM = 9;
    private static final int END = 10;

    private OrderedQuotient() {}

    static void write(Decimal dividend, Decimal divisor, ByteBuf out) {
        boolean negative = dividend.big != null ? dividend.big.signum() < 0 : dividend.unscaled < 0;
        out.add(negative ? 0 : 1);
        int start = out.size;
        if (fitsLongs(dividend, divisor)) {
            terms(Math.abs(dividend.unscaled), divisor.unscaled * Decimal.powerOfTen(dividend.scale), false, out);
        } else {
            int scale = Math.max(dividend.toBig().scale(), divisor.toBig().scale());
            terms(whole(dividend, scale).abs(), whole(divisor, scale), out);
        }
        if (negative) {
            Ordered.invert(out, start);
        }
    }

    private static boolean fitsLongs(Decimal dividend, Decimal divisor) {
        return dividend.big == null
                && divisor.big == null
                && divisor.scale == 0
                && dividend.scale <= 18
                && dividend.unscaled != Long.MIN_VALUE
                && divisor.unscaled < Decimal.powerOfTen(18 - dividend.scale);
    }

    private static BigInteger whole(Decimal value, int scale) {
        return value.toBig().setScale(scale).unscaledValue();
    }

    private static void terms(BigInteger dividend, BigInteger divisor, ByteBuf out) {
        BigInteger a = dividend;
        BigInteger b = divisor;
        boolean odd = false;
        for (; b.signum() > 0 && Math.max(a.bitLength(), b.bitLength()) > 63; odd = !odd) {
            BigInteger[] parts = a.divideAndRemainder(b);
            int start = out.size;
            if (parts[0].bitLength() <= 63) {
                Ordered.putCount(parts[0].longValue(), out);
            } else {
                byte[] term = parts[0].toByteArray();
                out.add(LONG_TERM);
                Ordered.putCount(term.length, out);
                out.add(term, 0, term.length);
            }
            if (odd) {
                Ordered.invert(out, start);
            }
            a = b;
            b = parts[1];
        }
        terms(a.longValue(), b.longValue(), odd, out);
    }

    private static void terms(long dividend, long divisor, boolean startsOdd, ByteBuf out) {
        long a = dividend;
        long b = divisor;
        boolean odd = startsOdd;
        for (; b != 0; odd = !odd) {
            int start = out.size;
            Ordered.putCount(a / b, out);
            if (odd) {
                Ordered.invert(out, start);
            }
            long remainder = a % b;
            a = b;
            b = remainder;
        }
        out.add(odd ? ~END : END);
    }
}
