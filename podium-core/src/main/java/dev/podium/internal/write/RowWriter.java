package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import java.io.IOException;
import java.util.List;

/** Writes one ranking in one format. */
public interface RowWriter {
    /**
     * Writes the next row. The rows of a {@code --per} group come together, best first.
     *
     * @param row the UTF-8 text of each column, and then one more piece: the score as a plain decimal number. It is
     *     reused for the next row.
     */
    void write(Pieces row) throws IOException;

    /** Writes whatever follows the rows, and flushes the stream without closing it. */
    void finish(List<String> notes) throws IOException;
}
