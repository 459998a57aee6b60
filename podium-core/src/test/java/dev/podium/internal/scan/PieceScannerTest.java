package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PieceScannerTest {
    @Test
    void agreesWithSplit() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            String alphabet = round % 2 == 0 ? "a \t\r\n\f\13\b\16\37!@" : "abcdefgh".repeat(12) + " ";
            // The second bytes of these letters are a space and a line feed with the high bit set.
            String noise = Scanned.noise(random, alphabet, round < 20 ? 9000 : 300);
            String text = noise.replace("!", "\303\240").replace("@", "\303\212") + "\n";
            List<List<String>> pieces = Arrays.stream(text.split("[ \t\r\n\f]", 0))
                    .filter(piece -> !piece.isEmpty())
                    .map(List::of)
                    .toList();
            assertThat(Scanned.by(new PieceScanner(round % 3 == 0), 1, text).rows())
                    .isEqualTo(pieces);
        }
    }

    @Test
    void leavesOutAWholeLineWithBadBytes() {
        Scanned scanned = Scanned.by(new PieceScanner(true), 1, "a b\nc \351 d\ne\n");
        assertThat(scanned.rows()).containsExactly(List.of("a"), List.of("b"), List.of("e"));
        assertThat(scanned.badOffsets()).containsExactly(4L);
    }
}
