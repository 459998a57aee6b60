package dev.podium.internal.storage;

import dev.podium.internal.bytes.ByteBuf;

/** The ways that a file may be compressed. Telling them apart loads no codec. */
enum Compression {
    NONE,
    GZIP,
    BZIP2,
    ZSTD;

    static Compression of(ByteBuf head) {
        if (Magic.has(head, 0, "\u001F\u008B")) {
            return GZIP;
        }
        boolean skippableFrame = Magic.has(head, 1, "*M\u0018") && (head.bytes[0] & 0xF0) == 0x50;
        if (skippableFrame || Magic.has(head, 0, "(\u00B5/\u00FD")) {
            return ZSTD;
        }
        return isBzip2(head) ? BZIP2 : NONE;
    }

    /** "BZh" could start a text, so the block size and the mark of a block, or of an empty stream, must follow. */
    private static boolean isBzip2(ByteBuf head) {
        return head.size > 3
                && Magic.has(head, 0, "BZh")
                && head.bytes[3] >= '1'
                && head.bytes[3] <= '9'
                && (Magic.agrees(head, 4, "1AY&SY") || Magic.agrees(head, 4, "\u0017rE8P\u0090"));
    }
}
