package dev.podium.internal.join;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Varint;
import dev.podium.internal.scan.Batch;

/** Moves some cells of a row into a tuple's value, and back. */
final class SlotCodec {
    private SlotCodec() {}

    static void write(Batch batch, int row, int[] slots, ByteBuf out) {
        for (int slot : slots) {
            Varint.putBytes(out, batch.data.bytes, batch.cells(slot).from[row], batch.cells(slot).to[row]);
        }
    }

    /** Appends the cells, which end at {@code end}, to the batch's data. */
    static void read(ByteReader in, int end, int[] slots, Batch batch, int row) {
        int shift = batch.data.size - in.at;
        batch.data.add(in.bytes, in.at, end);
        for (int slot : slots) {
            int from = in.skipBytes();
            batch.cells(slot).set(row, from + shift, in.at + shift);
        }
    }
}
