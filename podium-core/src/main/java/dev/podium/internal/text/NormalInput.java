package dev.podium.internal.text;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;

/** A function that looks at its text in NFC, so that two spellings of it give one result. */
abstract class NormalInput implements TextFunction {
    private final ByteBuf normal = new ByteBuf();

    @Override
    public final void apply(byte[] bytes, int from, int to, Pieces out) {
        if (Nfc.surelyNormal(bytes, from, to)) {
            applyToNormal(bytes, from, to, out);
        } else {
            normal.size = 0;
            Nfc.append(bytes, from, to, normal);
            applyToNormal(normal.bytes, 0, normal.size, out);
        }
    }

    /** Any part of a text in NFC is in NFC too. */
    abstract void applyToNormal(byte[] bytes, int from, int to, Pieces out);
}
