package dev.podium.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.podium.internal.bytes.Pieces;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** CSV in which no cell runs as a formula. */
final class SpreadsheetWriter implements RowWriter {
    private final CsvWriter csv;
    private final String[] cells;

    SpreadsheetWriter(int columns, OutputStream out) {
        csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(new QuoteOuterSpaces())
                .build(out, UTF_8);
        cells = new String[columns];
    }

    @Override
    public void write(Pieces row) throws IOException {
        for (int i = 0; i < cells.length; i++) {
            String cell = row.text(i);
            cells[i] = startsLikeFormula(cell) && !NumberShape.matches(cell) ? "'" + cell : cell;
        }
        try {
            csv.writeRecord(cells);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static boolean startsLikeFormula(String cell) {
        int at = 0;
        while (at < cell.length() && (cell.charAt(at) == ' ' || cell.charAt(at) == '\n')) {
            at++;
        }
        return at < cell.length() && "=+-@\t\r".indexOf(cell.charAt(at)) >= 0;
    }

    @Override
    public void finish(List<String> notes) throws IOException {
        csv.flush();
    }

    /** Many readers, Podium's among them, drop spaces that stand outside quotes. */
    private static final class QuoteOuterSpaces implements QuoteStrategy {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.startsWith(" ") || value.endsWith(" ");
        }
    }
}
