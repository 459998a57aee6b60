package dev.podium.internal.bytes;

/**
 * Whole numbers in 1 to 9 bytes. The trailing zero bits of the first byte tell the length, so one word is written or
 * read with no loop: 5 is {@code 0000101_1}, and 300 takes two bytes that end in {@code _10}.
 */
public final class Varint {
    private Varint() {}

    public static void put(ByteBuf out, long value) {
        out.reserve(9);
        out.size = put(out.bytes, out.size, value);
    }

    /** Writes a number, and maybe garbage in the eight bytes behind it. Returns where the number ends. */
    public static int put(byte[] bytes, int at, long value) {
        if (value >>> 56 != 0) {
            bytes[at] = 0;
            Swar.putWord(bytes, at + 1, value);
            return at + 9;
        }
        int length = ((70 - Long.numberOfLeadingZeros(value | 1)) * 37) >>> 8; // Bits / 7, rounded up.
        Swar.putWord(bytes, at, (value << 1 | 1) << (length - 1));
        return at + length;
    }

    /** Returns the length of the number that starts a word. */
    public static int length(long word) {
        return Long.numberOfTrailingZeros(word | 0x100) + 1;
    }

    /** Returns the number that starts a word, if it has at most eight bytes. */
    public static long value(long word, int length) {
        return (word << (-length << 3)) >>> (64 - 7 * length);
    }

    public static long unzigzag(long folded) {
        return (folded >>> 1) ^ -(folded & 1);
    }

    /** Writes a length and then that many bytes. */
    public static void putBytes(ByteBuf out, byte[] bytes, int from, int to) {
        out.reserve(9 + to - from);
        int length = to - from;
        int at = out.size + 1;
        if (length < 1 << 7) {
            out.bytes[out.size] = (byte) (length << 1 | 1);
        } else {
            at = put(out.bytes, out.size, length);
        }
        Swar.copy(bytes, from, out.bytes, at, length);
        out.size = at + length;
    }

    /** Folds the sign into the lowest bit, so that small negative numbers are short too. */
    public static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }
}
