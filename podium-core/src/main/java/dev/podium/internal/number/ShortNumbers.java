package dev.podium.internal.number;

import dev.podium.internal.bytes.Swar;

/** Reads the usual number, up to eight digits and marks, from one word and with no loop. */
public final class ShortNumbers {
    private ShortNumbers() {}

    /** Reads a cell such as {@code -12.5} into a row, or returns false if it takes {@link NumberSyntax}. */
    public static boolean read(byte[] bytes, int from, int to, byte mark, Numbers into, int row) {
        int sign = bytes[from] == '-' ? 1 : 0;
        int length = to - from - sign;
        if (length <= 0 || length > 8) {
            return false;
        }
        // "12.5" becomes the digit values 0 0 0 0 1 2 . 5, first byte lowest, and then 0 0 0 0 0 1 2 5.
        long word = (Swar.word(bytes, from + sign) ^ Swar.repeat('0')) << (64 - 8 * length);
        long markFlag = Long.lowestOneBit(Swar.equal(word, Swar.repeat(mark ^ '0')));
        long present = (markFlag | -markFlag) >> 63;
        long throughMark = ((markFlag << 1) - 1) & present;
        word = (word & ~throughMark) | ((word << 8) & throughMark);
        if ((((word + Swar.repeat(0x80 - 10)) | word) & Swar.HIGH) != 0 || length + present == 0) {
            return false;
        }
        word = (word * 10 + (word >>> 8)) & 0x00FF00FF00FF00FFL;
        word = (word * 100 + (word >>> 16)) & 0x0000FFFF0000FFFFL;
        word = (word * 10000 + (word >>> 32)) & 0xFFFFFFFFL;
        into.unscaled[row] = (word ^ -sign) + sign;
        into.scale[row] = (Long.numberOfLeadingZeros(markFlag) >>> 3) & 7;
        return true;
    }
}
