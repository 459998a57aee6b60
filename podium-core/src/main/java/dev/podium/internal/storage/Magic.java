package dev.podium.internal.storage;

import dev.podium.internal.bytes.ByteBuf;

/** Compares a file's first bytes with a signature, written with one char for each byte. */
final class Magic {
    private Magic() {}

    static boolean has(ByteBuf head, int offset, String signature) {
        return head.size >= offset + signature.length() && agrees(head, offset, signature);
    }

    /** Compares only as many bytes as there are. */
    static boolean agrees(ByteBuf head, int offset, String signature) {
        for (int i = 0; i < signature.length() && offset + i < head.size; i++) {
            if ((head.bytes[offset + i] & 0xFF) != signature.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
