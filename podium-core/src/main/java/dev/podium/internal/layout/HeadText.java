package dev.podium.internal.layout;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.read.BlockReader;
import dev.podium.internal.read.Boundaries;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.internal.storage.Content;

/** The first 64 KiB of a file, or as much more as it takes to hold two records, cut at a line end. */
final class HeadText {
    static final int USUAL = 64 << 10;

    final Content content;
    final ByteBuf data;

    /** Where the last whole line ends. */
    final int end;

    final boolean whole;
    private final int asked;

    HeadText(Content content, int bytes) {
        this.content = content;
        asked = bytes;
        ByteBuf read = content.head(bytes);
        whole = read.size < bytes;
        data = new ByteBuf(read.size + 1);
        data.add(read.bytes, 0, read.size);
        if (whole) {
            BlockReader.endLine(data);
        }
        end = whole
                ? data.size
                : Boundaries.lineStart(data.bytes, 0, data.size - (data.bytes[data.size - 1] == '\r' ? 1 : 0));
    }

    boolean canGrow() {
        return !whole && asked < BlockReader.MAX_RECORD;
    }

    HeadText grown() {
        return new HeadText(content, asked >= BlockReader.MAX_RECORD / 4 ? BlockReader.MAX_RECORD + USUAL : 4 * asked);
    }

    String name() {
        return content.source().name();
    }

    int afterLine(int at) {
        return LineEnds.after(data.bytes, LineEnds.next(data.bytes, at, end), end);
    }

    /** Returns the start of the first line with more than white space, from a line's start on, or the end. */
    int firstText(int from) {
        int at = from;
        while (at < end && PieceScanner.isSpace(data.bytes[at])) {
            at++;
        }
        return at == end ? end : Boundaries.lineStart(data.bytes, from, at);
    }

    BadDataException fault(int offset, String problem) {
        return new BadDataException(name(), 1 + LineEnds.count(data.bytes, 0, offset), problem);
    }
}
