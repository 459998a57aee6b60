package dev.podium.internal.bytes;

/** A position in bytes that {@link Varint} wrote. */
public final class ByteReader {
    public byte[] bytes = new byte[0];
    public int at;

    public ByteReader reset(byte[] source, int from) {
        if (bytes != source) { // Storing a reference costs a write barrier.
            bytes = source;
        }
        at = from;
        return this;
    }

    public long varint() {
        long word = Swar.word(bytes, at);
        int length = Varint.length(word);
        at += length;
        return length == 9 ? Swar.word(bytes, at - 8) : Varint.value(word, length);
    }

    public long signedVarint() {
        return Varint.unzigzag(varint());
    }

    /** Steps over a length and that many bytes, and returns where the bytes start. They end at {@link #at}. */
    public int skipBytes() {
        int length = (int) varint();
        at += length;
        return at - length;
    }
}
