package dev.podium.internal.write;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Exact values between tabs. A cell is quoted only if it would not be read back unchanged otherwise. */
final class TsvWriter implements RowWriter {
    private final Sink sink;
    private final int columns;

    TsvWriter(int columns, OutputStream out) {
        this.sink = new Sink(out);
        this.columns = columns;
    }

    @Override
    public void write(Pieces row) throws IOException {
        ByteBuf line = sink.buffer;
        for (int i = 0; i < columns; i++) {
            addCell(line, row.data.bytes, row.from(i), row.to(i));
            line.add('\t');
        }
        line.bytes[line.size - 1] = '\n';
        sink.drainIfFull();
    }

    /** Copies by whole words, and looks closer only at a cell with a low byte or a suspicious end. */
    private static void addCell(ByteBuf line, byte[] bytes, int from, int to) {
        if (from == to) {
            return;
        }
        line.reserve(to - from);
        long lowBytes = 0;
        for (int at = from; at < to; at += 8) {
            long word = Swar.word(bytes, at);
            Swar.putWord(line.bytes, line.size + at - from, word);
            lowBytes |= Swar.prefix(Swar.below(word, '\r' + 1), Math.min(8, to - at));
        }
        if (bytes[from] == '"'
                || bytes[from] == ' '
                || bytes[to - 1] == ' '
                || (lowBytes != 0 && holdsSeparator(bytes, from, to))) {
            addQuoted(line, bytes, from, to);
        } else {
            line.size += to - from;
        }
    }

    private static boolean holdsSeparator(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] == '\t' || bytes[at] == '\n' || bytes[at] == '\r') {
                return true;
            }
        }
        return false;
    }

    private static void addQuoted(ByteBuf line, byte[] bytes, int from, int to) {
        line.add('"');
        for (int at = from; at < to; at++) {
            if (bytes[at] == '"') {
                line.add('"');
            }
            line.add(bytes[at]);
        }
        line.add('"');
    }

    @Override
    public void finish(List<String> notes) throws IOException {
        sink.flush();
    }
}
