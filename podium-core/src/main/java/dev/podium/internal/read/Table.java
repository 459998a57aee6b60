package dev.podium.internal.read;

import dev.podium.internal.scan.Dialect;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * One input file, as it is to be scanned.
 *
 * @param file its number in input order
 * @param feed the number of its lookup, or of the lookups in all if it is an INPUT
 * @param start the offset of its first row
 * @param end the offset behind its last row, or -1 if it can be read only from the start
 * @param totalRow what is left to do about a total row: one that stands at {@code end}, or else may end the stream
 * @param columns for each slot, its column in this file, or -1
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public record Table(
        int file,
        int feed,
        String name,
        String encoding,
        Dialect dialect,
        long start,
        long end,
        TotalRows.Policy totalRow,
        int[] columns,
        List<String> names)
        implements Serializable {
    public boolean seekable() {
        return end >= 0;
    }

    boolean scansLike(Table other) {
        return dialect.isSame(other.dialect) && Arrays.equals(columns, other.columns) && names.equals(other.names);
    }
}
