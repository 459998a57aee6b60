package dev.podium.internal.bytes;

/** A position in bytes that {@link Varint} wrote. */
public final class ByteReader {
    public byte[] bytes = new byte[0];
    public int at;

    public ByteReader reset(byte[] source, int from) {
        bytes = source;
        at = from;
        return this;
    }

    public long varint() {
        long word = Swar.word(bytes, at);
        int length = Long.numberOfTrailingZeros(word | 0x100) + 1;
        at += length;
        return length == 9 ? Swar.word(bytes, at - 8) : (word << (64 - 8 * length)) >>> (64 - 7 * length);
    }

    public long signedVarint() {
        long folded = varint();
        return (folded >>> 1) ^ -(folded & 1);
    }

    /** Steps over a length and that many bytes, and returns where the bytes start. They end at {@link #at}. */
    public int skipBytes() {
        int length = (int) varint();
        at += length;
        return at - length;
    }
}
