package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.Decimal;

/**
 * Small numbers of one scale, as bytes. All are as wide as the widest needs, so reading one need not wait for the last.
 *
 * <pre>
 * scale | width, from 1 to 4 | each unscaled value, lowest byte first
 * </pre>
 */
final class NumberList {
    /** Lists are read at this scale, which none exceeds. Every number then still fits in a long. */
    static final int SCALE = 9;

    private NumberList() {}

    static void write(int[] values, int from, int to, int scale, ByteBuf out) {
        int width = widthOf(values, from, to);
        out.add(scale);
        out.add(width);
        out.reserve(width * (to - from));
        byte[] bytes = out.bytes;
        int end = out.size;
        for (int i = from; i < to; i++, end += width) {
            Swar.putWord(bytes, end, values[i]);
        }
        out.size = end;
    }

    private static int widthOf(int[] values, int from, int to) {
        int magnitudes = 0;
        for (int i = from; i < to; i++) {
            magnitudes |= values[i] ^ (values[i] >> 31);
        }
        return (Integer.SIZE - Integer.numberOfLeadingZeros(magnitudes)) / 8 + 1;
    }

    /** Appends the numbers to an array that has room for one for each byte, and returns its new length. */
    static int read(byte[] bytes, int from, int to, long[] into, int length) {
        long unit = Decimal.powerOfTen(SCALE - bytes[from]);
        int width = bytes[from + 1];
        int spare = Long.SIZE - 8 * width;
        int count = length;
        for (int at = from + 2; at < to; at += width) {
            into[count++] = unit * (Swar.word(bytes, at) << spare >> spare);
        }
        return count;
    }
}
