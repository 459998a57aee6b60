package dev.podium.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LineEndsTest {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    @Test
    void agreesWithARegularExpressionOnAnyRange() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            String alphabet = Scanned.pick(random, "\r\n", "a\n\13", "\r\n\t\0\f\16\212\215" + "x".repeat(40));
            String text = Scanned.noise(random, alphabet, 1200);
            byte[] b = Scanned.buffer(text).bytes;
            int to = random.nextInt(text.length() + 1);
            int from = random.nextInt(to + 1);
            Matcher ends = LINE_END.matcher(text).region(from, to);
            long count = 0;
            int at = from;
            for (; ends.find(); at = ends.end(), count++) {
                assertThat(LineEnds.next(b, at, to)).isEqualTo(ends.start());
                assertThat(LineEnds.after(b, ends.start(), to)).isEqualTo(ends.end());
            }
            assertThat(LineEnds.next(b, at, to)).isEqualTo(to);
            assertThat(LineEnds.count(b, from, to)).isEqualTo(count);
        }
    }
}
