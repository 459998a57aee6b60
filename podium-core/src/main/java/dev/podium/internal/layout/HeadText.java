package dev.podium.internal.layout;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.read.BlockReader;
import dev.podium.internal.read.Boundaries;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.internal.storage.Content;
import org.jspecify.annotations.Nullable;

/** The start of a file, cut at a line end. It is short at first, since a few rows answer most questions. */
final class HeadText {
    private static final int SHORT = 4 << 10;
    private static final int FULL = 64 << 10;

    final ByteBuf data;

    /** Where the last whole line ends. */
    final int end;

    /** The bytes that were read, without the line end that a whole file may be given here. */
    final int length;

    final boolean whole;
    private final Content content;
    private final int asked;
    private @Nullable HeadText full;

    HeadText(Content content) {
        this(content, SHORT);
    }

    private HeadText(Content content, int bytes) {
        this.content = content;
        asked = bytes;
        data = content.head(bytes);
        length = data.size;
        whole = length < bytes;
        if (whole) {
            BlockReader.endLine(data);
        }
        end = whole
                ? data.size
                : Boundaries.lineStart(data.bytes, 0, data.size - (data.bytes[data.size - 1] == '\r' ? 1 : 0));
    }

    /** Returns the first 64 KiB, or this text if it holds them. */
    HeadText full() {
        full = full != null ? full : atLeast(FULL);
        return full;
    }

    HeadText atLeast(int bytes) {
        return whole || asked >= bytes ? this : new HeadText(content, bytes);
    }

    /** Returns this text if it has that many lines, and else the full head. */
    HeadText withLines(int lines) {
        return whole || afterLines(0, lines) < end ? this : full();
    }

    boolean canGrow() {
        return !whole && asked < BlockReader.MAX_RECORD;
    }

    HeadText grown() {
        return atLeast(asked >= BlockReader.MAX_RECORD / 4 ? BlockReader.MAX_RECORD + FULL : Math.max(FULL, 4 * asked));
    }

    String name() {
        return content.source().name();
    }

    int afterLine(int at) {
        return LineEnds.after(data.bytes, LineEnds.next(data.bytes, at, end), end);
    }

    /** Returns where a number of lines with text end. */
    int afterLines(int from, int lines) {
        int at = from;
        for (int line = 0; line < lines && at < end; line++) {
            at = afterLine(firstText(at));
        }
        return at;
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
