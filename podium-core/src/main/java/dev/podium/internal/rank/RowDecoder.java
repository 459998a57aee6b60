package dev.podium.internal.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.number.Score;
import dev.podium.internal.tuple.Tuple;
import dev.podium.model.Column;
import java.util.List;

/** Turns what {@link Cut} wrote into the texts of a result row, followed by the score as a plain number. */
public final class RowDecoder {
    private final int columns;
    private final int rankColumn;
    private final int scoreColumn;
    private final int shareColumn;
    private final Pieces row = new Pieces();
    private final ByteReader in = new ByteReader();
    private final Score number = new Score();

    /** Takes the index of the share column, or -1. */
    public RowDecoder(List<Column> layout, int shareColumn) {
        this.shareColumn = shareColumn;
        columns = layout.size();
        rankColumn = indexOf(layout, Column.Role.RANK);
        scoreColumn = indexOf(layout, Column.Role.SCORE);
    }

    private static int indexOf(List<Column> layout, Column.Role role) {
        int index = 0;
        while (layout.get(index).role() != role) {
            index++;
        }
        return index;
    }

    /** Returns the row, which is valid until the next call. */
    public Pieces decode(Tuple tuple) {
        row.clear();
        long rank = in.reset(tuple.bytes, tuple.keyEnd).varint();
        long rows = in.varint();
        for (int column = 0; column < columns; column++) {
            if (column == rankColumn) {
                number.value.set(rank, 0).print(row.data);
                row.endPiece();
            } else if (column == shareColumn) {
                addShare(tuple, rows);
            } else {
                addCell(tuple);
            }
        }
        if (in.at < tuple.end) {
            addCell(tuple);
        } else {
            row.add(row.data.bytes, row.from(scoreColumn), row.to(scoreColumn));
        }
        return row;
    }

    private void addCell(Tuple tuple) {
        int from = in.skipBytes();
        row.add(tuple.bytes, from, in.at);
    }

    private void addShare(Tuple tuple, long rows) {
        int from = in.skipBytes();
        number.value.set(100 * Long.parseLong(new String(tuple.bytes, from, in.at - from, UTF_8)), 0);
        number.divisor.set(rows, 0);
        number.quotient = true;
        number.print(row.data);
        row.endPiece();
    }
}
