package dev.podium.internal.number;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Swar;
import java.math.BigDecimal;

/**
 * Writes values as bytes whose unsigned order is that of the values. No code is the start of another, so codes can be
 * joined into composite keys, and inverted for descending order.
 *
 * <pre>
 * count    length, big-endian bytes                    300   02 01 2C
 * number   exponent, digit pairs (twice the pair,      12.5  B2 19 64
 *          plus 1 if more follow); inverted if < 0
 * key      number or F0, each byte plus 1, 00          "ab"  F0 62 63 00
 * </pre>
 */
public final class Ordered {
    private static final int ZERO = 0x80;
    private static final int TINY = 0x81;
    private static final int UNIT = 0xB0;
    private static final int HUGE = 0xE0;
    private static final int TEXT = 0xF0;
    private static final int SHORT_EXPONENT = 40;

    private Ordered() {}

    /** Writes a number that is not negative. The first byte is at most 8. */
    public static void putCount(long value, ByteBuf out) {
        int length = (71 - Long.numberOfLeadingZeros(value)) >>> 3;
        out.add(length);
        Swar.putWord(out.bytes, out.size, Long.reverseBytes(value << (64 - 8 * length)));
        out.reserve(length);
        out.size += length;
    }

    public static long readCount(ByteReader in) {
        int length = in.bytes[in.at];
        long word = Long.reverseBytes(Swar.word(in.bytes, in.at + 1));
        in.at += 1 + length;
        return length == 0 ? 0 : word >>> (64 - 8 * length);
    }

    /** Writes a key: plain numbers come first, by value, and then everything goes by code point. */
    public static void putKey(byte[] bytes, int from, int to, ByteBuf out) {
        if (isPlainNumber(bytes, from, to)) {
            putNumber(bytes, from, to, out);
        } else {
            out.add(TEXT);
        }
        out.reserve(to - from + 1);
        for (int i = 0; i < to - from; i += 8) {
            // UTF-8 has no 0xFF, so nothing carries.
            Swar.putWord(out.bytes, out.size + i, Swar.word(bytes, from + i) + Swar.ONES);
        }
        out.size += to - from;
        out.add(0);
    }

    /** Returns whether a text is digits, with an optional minus sign and an optional point between digits. */
    public static boolean isPlainNumber(byte[] bytes, int from, int to) {
        int start = from < to && bytes[from] == '-' ? from + 1 : from;
        int point = NumberSyntax.digitsEnd(bytes, start, to);
        return point > start
                && (point == to
                        || (bytes[point] == '.'
                                && point + 1 < to
                                && NumberSyntax.digitsEnd(bytes, point + 1, to) == to));
    }

    /** Writes a plain number, given as text. */
    public static void putNumber(byte[] bytes, int from, int to, ByteBuf out) {
        int first = from;
        while (first < to && bytes[first] <= '0') {
            first++;
        }
        if (first == to) {
            out.add(ZERO);
            return;
        }
        int last = to - 1;
        while (bytes[last] <= '0') {
            last--;
        }
        int point = Swar.indexOf(bytes, from, to, '.');
        int start = out.size;
        putExponent(first < point ? point - first : point - first + 1, out);
        out.reserve(last - first + 1);
        for (int at = first; at <= last; ) {
            int pair = 10 * (bytes[at++] - '0');
            at += at == point ? 1 : 0;
            pair += at <= last ? bytes[at++] - '0' : 0;
            at += at == point ? 1 : 0;
            out.bytes[out.size++] = (byte) (2 * pair + (at <= last ? 1 : 0));
        }
        if (bytes[from] == '-') {
            invert(out, start);
        }
    }

    /** Writes the same bytes for an unscaled value from 1 to 10^8 - 1, with no branch to mispredict. */
    static void putShortNumber(long unscaled, int scale, ByteBuf out) {
        long padded = Decimal.eightDigits(unscaled);
        int zeros = Swar.first(padded);
        long digits = padded >>> (8 * zeros);
        long pairs = (10 * digits + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        pairs = (pairs | pairs >>> 8) & 0x0000FFFF0000FFFFL;
        pairs = (pairs | pairs >>> 16) & 0xFFFFFFFFL;
        int count = 8 - (Long.numberOfLeadingZeros(pairs) >>> 3);
        out.reserve(1 + count);
        Swar.putWord(
                out.bytes, out.size, (2 * pairs + Swar.prefix(Swar.ONES, count - 1)) << 8 | (UNIT + 8 - zeros - scale));
        out.size += 1 + count;
    }

    private static void putExponent(int exponent, ByteBuf out) {
        if (Math.abs(exponent) <= SHORT_EXPONENT) {
            out.add(UNIT + exponent);
        } else {
            out.add(exponent < 0 ? TINY : HUGE);
            putCount((long) exponent - Integer.MIN_VALUE, out);
        }
    }

    /** Reads back what {@link #putNumber} wrote. */
    public static BigDecimal readNumber(byte[] bytes, int from, int to) {
        if (bytes[from] == (byte) ZERO) {
            return BigDecimal.ZERO;
        }
        ByteBuf code = new ByteBuf(to - from);
        code.add(bytes, from, to);
        boolean negative = bytes[from] >= 0;
        if (negative) {
            invert(code, 0);
        }
        int lead = code.bytes[0] & 0xFF;
        ByteReader in = new ByteReader().reset(code.bytes, 1);
        int exponent = lead == TINY || lead == HUGE ? (int) (readCount(in) + Integer.MIN_VALUE) : lead - UNIT;
        StringBuilder digits = new StringBuilder(negative ? "-." : ".");
        for (int at = in.at; at < code.size; at++) {
            int pair = (code.bytes[at] & 0xFF) / 2;
            digits.append(pair / 10).append(pair % 10);
        }
        return new BigDecimal(digits.toString()).scaleByPowerOfTen(exponent);
    }

    /** Reverses the order of what was written from {@code start} on. */
    public static void invert(ByteBuf out, int start) {
        for (int at = start; at < out.size; at += 8) {
            Swar.putWord(out.bytes, at, ~Swar.word(out.bytes, at));
        }
    }
}
