package dev.podium.internal.number;

import dev.podium.internal.bytes.Swar;

/** Reads the usual numbers, of up to 16 digits and marks, from whole words and with no loop over their bytes. */
public final class ShortNumbers {
    private ShortNumbers() {}

    /** Reads a cell such as {@code -12.5} into a row, or returns false if it takes {@link NumberSyntax}. */
    public static boolean read(byte[] bytes, int from, int to, byte mark, Numbers into, int row) {
        int sign = bytes[from] == '-' ? 1 : 0;
        int length = to - from - sign;
        if (length <= 0 || length > 16) {
            return false;
        }
        int lead = Math.max(0, length - 8);
        long leading = lead == 0 ? 0 : (Swar.word(bytes, from + sign) ^ Swar.repeat('0')) << (-lead << 3);
        // "12.5" becomes the digit values 0 0 0 0 1 2 . 5, first byte lowest, and then 0 0 0 0 0 1 2 5.
        long word = (Swar.word(bytes, from + sign + lead) ^ Swar.repeat('0')) << ((lead - length) << 3);
        long markFlag = Long.lowestOneBit(Swar.equal(word, Swar.repeat(mark ^ '0')));
        long present = (markFlag | -markFlag) >> 63;
        long throughMark = ((markFlag << 1) - 1) & present;
        word = (word & ~throughMark) | ((word << 8) & throughMark);
        if ((notDigits(word) | notDigits(leading)) != 0 || length + present == 0) {
            return false;
        }
        long value = valueOf(word) + (lead == 0 ? 0 : valueOf(leading) * (present == 0 ? 100_000_000 : 10_000_000));
        into.unscaled[row] = (value ^ -sign) + sign;
        into.scale[row] = (Long.numberOfLeadingZeros(markFlag) >>> 3) & 7;
        return true;
    }

    private static long notDigits(long digits) {
        return ((digits + Swar.repeat(0x80 - 10)) | digits) & Swar.HIGH;
    }

    /** Joins eight digit values into pairs, fours and then one number. */
    static long valueOf(long digits) {
        long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (10000L << 32 | 1)) >>> 32;
    }
}
