package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FieldsScannerTest {
    @Test
    void agreesWithSplit() {
        Random random = new Random(3);
        for (int round = 0; round < 40; round++) {
            int[] columns = random.ints(random.nextInt(4), -1, 24).toArray();
            int max = random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(24);
            String text = Scanned.lines(random, 1200, () -> Scanned.noise(random, "abc!\"\0\f\240  \t", 90));
            Scanned.checkedAgainst(
                    line -> twin(line, columns, max), new FieldsScanner(columns, max), columns.length, text);
        }
    }

    @Test
    void suggestsShowForALineWithTooManyFields() {
        Scanned scanned = Scanned.by(new FieldsScanner(new int[] {1, 0}, 2), 2, " a\tb \nc\nd e f\n");
        assertThat(scanned.rows()).containsExactly(List.of("b", "a"), List.of("", "c"));
        assertThat(scanned.problems()).singleElement().asString().contains("2 fields", "--show");
    }

    private static List<String> twin(String line, int[] columns, int max) {
        String[] fields = line.replaceFirst("^[ \t]+", "").split("[ \t]+", 0);
        if (fields.length > max) {
            return null;
        }
        return Arrays.stream(columns)
                .mapToObj(i -> i >= 0 && i < fields.length ? fields[i] : "")
                .toList();
    }
}
