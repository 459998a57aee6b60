package dev.podium.internal.read;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.storage.Content;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.TreeMap;

/**
 * Turns offsets into line numbers. A file is read again for that, only when there is a message to give. A stream cannot
 * be, so its lines are counted block by block as it passes.
 */
public final class LineNumbers {
    private final Content content;

    /** The line ends in each stretch of the stream, by its start. Every fault worth a message starts a stretch. */
    private final TreeMap<Long, Long> stretches = new TreeMap<>();

    public LineNumbers(Content content) {
        this.content = content;
    }

    boolean countsAhead() {
        return content.source().size() < 0;
    }

    /** Counts the lines of a block, in stretches that start at the given indexes, which are in order. */
    void count(byte[] bytes, int size, long base, List<Integer> faults) {
        int from = 0;
        for (int i = 0; i <= faults.size(); i++) {
            int to = i < faults.size() ? faults.get(i) : size;
            long lines = LineEnds.count(bytes, from, to);
            synchronized (this) {
                stretches.put(base + from, lines);
            }
            from = to;
        }
    }

    public synchronized long lineAt(long offset) {
        long line = 1;
        if (!countsAhead()) {
            return line + reread(offset);
        }
        for (long lines : stretches.headMap(offset).values()) {
            line += lines;
        }
        return line;
    }

    private long reread(long offset) {
        byte[] bytes = new byte[BlockReader.BLOCK + ByteBuf.SLACK];
        long lines = 0;
        boolean afterReturn = false;
        try (InputStream in = content.open(0)) {
            long left = offset;
            for (int read;
                    (read = in.readNBytes(bytes, 0, (int) Math.min(left, BlockReader.BLOCK))) > 0;
                    left -= read) {
                lines += LineEnds.count(bytes, 0, read) - (afterReturn && bytes[0] == '\n' ? 1 : 0);
                afterReturn = bytes[read - 1] == '\r';
            }
        } catch (IOException e) {
            throw BlockReader.unreadable(content.source().name(), e);
        }
        return lines;
    }
}
