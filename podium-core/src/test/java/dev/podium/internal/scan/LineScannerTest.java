package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LineScannerTest {
    @Test
    void agreesWithStringLines() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            String alphabet = Scanned.pick(random, "\n", "\r\n", "ab \t\0\r\n\212", "\r\n" + "x".repeat(200));
            String text = Scanned.noise(random, alphabet, 6000) + Scanned.pick(random, "\n", "\r", "\r\n");
            Scanned scanned = Scanned.by(new LineScanner(), 1, text);
            assertThat(scanned.records()).isEqualTo(text.lines().toList());
            assertThat(scanned.rows()).isEqualTo(text.lines().map(List::of).toList());
        }
    }
}
