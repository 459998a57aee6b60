package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import java.math.BigDecimal;

/** A row that is held back until it is known how to lay it out. */
final class Line {
    final String[] exact;

    /** The cells for a reader, with numbers rounded. */
    final String[] shown;

    final BigDecimal score;
    final boolean startsGroup;

    Line(Pieces row, int columns, boolean startsGroup) {
        exact = new String[columns];
        for (int i = 0; i < columns; i++) {
            exact[i] = row.text(i);
        }
        shown = exact.clone();
        score = new BigDecimal(row.text(columns));
        this.startsGroup = startsGroup;
    }
}
