package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.podium.internal.bytes.ByteBuf;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {",", "\t", ";", "|", "::", "<=>"})
record CsvScannerTest(String delimiter) {
    private static final int WIDTH = 3;

    /** The rows, the offsets of the bad ones, and whether the text ended outside quotes. */
    private record Result(List<List<String>> rows, List<Long> bad, boolean closed) {}

    @Test
    void agreesWithFastCsvOnLongTablesAndLongRows() {
        Random random = new Random(1);
        for (String text : List.of(table(random, 3000, 6), table(random, 200, 150), table(random, 3, 40_000))) {
            assertThat(scan(text)).isEqualTo(new Result(fastCsv(text), List.of(), true));
        }
    }

    @Test
    void aTableCutAtAnyByteGivesItsFirstRows() {
        String text = table(new Random(2), 12, 8);
        List<List<String>> all = fastCsv(text);
        for (int cut = 0; cut < text.length(); cut++) {
            String start = text.substring(0, cut) + "\n";
            Result result = scan(start);
            assertThat(result).as(start).isEqualTo(rowByRow(start));
            int whole = Math.max(0, result.rows().size() - 1);
            assertThat(result.rows().subList(0, whole)).isEqualTo(all.subList(0, whole));
        }
    }

    @Test
    void theIndexNeverChangesHowDamageIsRead() {
        Random random = new Random(3);
        for (int round = 0; round < 600; round++) {
            String text = Scanned.damage(random, table(random, 1 + random.nextInt(12), 5), "\"\" \r\nx" + delimiter);
            text = (round % 4 == 0 ? Scanned.noise(random, "\"ab \n" + delimiter.repeat(2), 150) : text) + "\n";
            assertThat(scan(text)).as(text).isEqualTo(rowByRow(text));
        }
    }

    @Test
    void cellsFilledAfterRowsWereDroppedAreThoseOfTheRowsLeft() {
        Random random = new Random(4);
        for (int round = 0; round < 200; round++) {
            String text = table(random, 1 + random.nextInt(60), 3).replace("\"\"", "");
            List<List<String>> expected = new ArrayList<>(rowByRow(text).rows());
            Batch batch = new Batch(Scanned.buffer(text), WIDTH, (file, offset, severity, problem) -> {});
            scanner().scan(batch, 0, text.length());
            for (int step = 0; step < 3; step++) {
                for (int row = batch.size - 1; row >= 0; row -= 1 + random.nextInt(8)) {
                    batch.drop(row);
                    expected.remove(row);
                }
                batch.compact();
                batch.cells(random.nextInt(WIDTH)); // A step in between uses some column.
            }
            assertThat(Scanned.rowsOf(batch, WIDTH)).as(text).isEqualTo(expected);
        }
    }

    private RecordScanner scanner() {
        return new CsvScanner(new Dialect(Dialect.Kind.CSV, delimiter, WIDTH, WIDTH, WIDTH), new int[] {0, 1, 2});
    }

    @Test
    void dropsSpacesOutsideQuotesAndKeepsStrayQuotes() {
        String text = String.join(delimiter, " a b ", " \" c \" ", "5\" nail") + "\n" + delimiter.repeat(2) + "\n";
        assertThat(scan(text).rows()).containsExactly(List.of("a b", " c ", "5\" nail"));
    }

    private String table(Random random, int rows, int longest) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            List<String> cells = new ArrayList<>();
            for (int i = 0; i < WIDTH; i++) {
                String quoted =
                        Scanned.noise(random, "ab \"\n,;|\t\u00e9", longest).replace("\"", "\"\"");
                String plain = (i == 1 ? "x" : "") + Scanned.noise(random, "ab-1+!#\u00ac\u00a2", longest);
                cells.add(i != 1 && random.nextBoolean() ? '"' + quoted + '"' : plain);
            }
            text.append(String.join(delimiter, cells)).append(Scanned.pick(random, "\n", "\r\n", "\r", "\n\n"));
        }
        return text.toString();
    }

    /** FastCSV takes a separator of one character, and loses count of line ends after a lone CR. */
    private List<List<String>> fastCsv(String text) {
        String single = delimiter.length() == 1 ? delimiter : "\u001f";
        return CsvReader.builder()
                .fieldSeparator(single.charAt(0))
                .ofCsvRecord(text.replace(delimiter, single).replace('\r', '\n'))
                .stream()
                .map(CsvRecord::getFields)
                .toList();
    }

    private Result scan(String text) {
        List<List<String>> rows = new ArrayList<>();
        List<Long> bad = new ArrayList<>();
        ByteBuf data = Scanned.buffer(text);
        Batch batch = new Batch(data, WIDTH, (file, offset, severity, problem) -> bad.add(offset));
        RecordScanner scanner = scanner();
        for (int at = 0; at < text.length(); ) {
            batch.clear();
            data.size = text.length();
            int next = scanner.scan(batch, at, text.length());
            if (next == at) {
                return new Result(rows, bad, false);
            }
            rows.addAll(Scanned.rowsOf(batch, WIDTH));
            at = next;
        }
        return new Result(rows, bad, true);
    }

    private Result rowByRow(String text) {
        List<List<String>> rows = new ArrayList<>();
        List<Long> bad = new ArrayList<>();
        ByteBuf data = Scanned.buffer(text);
        CsvSplitter splitter = new CsvSplitter(delimiter);
        for (int at = 0; at < text.length(); ) {
            int next = splitter.split(data.bytes, at, text.length());
            if (next < 0) {
                return new Result(rows, bad, false);
            }
            if (splitter.filled > 0 && (splitter.malformed || splitter.count < WIDTH || splitter.filled > WIDTH)) {
                bad.add((long) at);
            } else if (splitter.filled > 0) {
                Batch batch = new Batch(data, WIDTH, (file, offset, severity, problem) -> {});
                IntStream.range(0, WIDTH).forEach(i -> splitter.copy(i, data, batch.cells(i), 0));
                batch.size = 1;
                rows.addAll(Scanned.rowsOf(batch, WIDTH));
            }
            at = next;
        }
        return new Result(rows, bad, true);
    }
}
