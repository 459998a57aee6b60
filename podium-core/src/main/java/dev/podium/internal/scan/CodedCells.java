package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;

/** Late cells whose texts stand for small numbers, one for one, so that rows can be grouped without the texts. */
public interface CodedCells extends LateCells {
    /** Returns each row's code. */
    int[] codes();

    /** Appends the text of a code. That never depends on the batch. */
    void spell(int code, ByteBuf out);
}
