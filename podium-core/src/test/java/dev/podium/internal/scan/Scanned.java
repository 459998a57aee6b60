package dev.podium.internal.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a scanner makes of a text. In every string here, one char stands for one byte. */
record Scanned(List<String> records, List<List<String>> rows, List<Long> badOffsets, List<String> problems) {
    private static final String BEFORE = "\"x\\\r";

    /** Scans a text that lies between bytes which would mislead a scanner that left its range. */
    static Scanned by(RecordScanner scanner, int columns, String text) {
        Scanned result = new Scanned(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        ByteBuf data = buffer(BEFORE + text);
        Batch batch = new Batch(data, columns, (file, offset, severity, problem) -> {
            assertThat(severity).isEqualTo(Faults.Severity.ROW);
            result.badOffsets.add(offset);
            result.problems.add(problem);
        });
        batch.base = -BEFORE.length();
        int to = data.size;
        for (int at = BEFORE.length(); at < to; ) {
            batch.clear();
            data.size = to;
            int next = scanner.scan(batch, at, to);
            assertThat(next).isBetween(at + 1, to);
            result.addRows(batch, columns);
            at = next;
        }
        assertThat(new String(data.bytes, 0, to, ISO_8859_1)).isEqualTo(BEFORE + text);
        return result;
    }

    /** Compares a scanner with a twin, which gives the cells of a line that is not blank, or null if it is bad. */
    static Scanned checkedAgainst(
            Function<String, List<String>> twin, RecordScanner scanner, int columns, String text) {
        Scanned actual = by(scanner, columns, text);
        List<Long> badOffsets = new ArrayList<>();
        int row = 0;
        long offset = 0;
        for (String withEnd : text.split("(?<=\n)|(?<=\r)(?!\n)", 0)) {
            String line = withEnd.replace("\r", "").replace("\n", "");
            if (!line.matches("[ \t]*")) {
                List<String> cells = twin.apply(line);
                assertThat(actual.badOffsets.contains(offset)).as(line).isEqualTo(cells == null);
                if (cells == null) {
                    badOffsets.add(offset);
                } else {
                    assertThat(actual.records.get(row)).isEqualTo(line);
                    assertThat(actual.rows.get(row++)).as(line).isEqualTo(cells);
                }
            }
            offset += withEnd.length();
        }
        assertThat(actual.rows).hasSize(row);
        assertThat(actual.badOffsets).isEqualTo(badOffsets);
        return actual;
    }

    /** Returns the bytes of a text, with line feeds in the slack. */
    static ByteBuf buffer(String text) {
        ByteBuf data = new ByteBuf(text.length());
        Arrays.fill(data.bytes, (byte) '\n');
        data.add(text.getBytes(ISO_8859_1), 0, text.length());
        return data;
    }

    static String lines(Random random, int count, Supplier<String> line) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(line.get()).append(pick(random, "\n", "\n", "\n", "\r\n", "\r", "\n \t\n"));
        }
        return text.toString();
    }

    static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    static String noise(Random random, String alphabet, int maxLength) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(maxLength + 1); left > 0; left--) {
            text.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        return text.toString();
    }

    /** Leaves half the lines whole, and cuts the others or replaces a few of their bytes. */
    static String damage(Random random, String line, String alphabet) {
        String result = line;
        while (random.nextBoolean()) {
            int from = random.nextInt(result.length() + 1);
            int to = random.nextInt(6) == 0 ? result.length() : Math.min(result.length(), from + random.nextInt(3));
            result = result.substring(0, from) + noise(random, alphabet, 2) + result.substring(to);
        }
        return result;
    }

    private void addRows(Batch batch, int columns) {
        rows.addAll(rowsOf(batch, columns));
        for (int row = 0; row < batch.size; row++) {
            records.add(cell(batch, batch.records, row));
        }
    }

    static List<List<String>> rowsOf(Batch batch, int columns) {
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < batch.size; row++) {
            List<String> cells = new ArrayList<>();
            for (int slot = 0; slot < columns; slot++) {
                cells.add(cell(batch, batch.cells(slot), row));
            }
            rows.add(cells);
        }
        return rows;
    }

    private static String cell(Batch batch, Cells column, int row) {
        int from = column.from[row];
        int to = column.to[row];
        return new String(batch.data.bytes, from, to - from, ISO_8859_1);
    }
}
