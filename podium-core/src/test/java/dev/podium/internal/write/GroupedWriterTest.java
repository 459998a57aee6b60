package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.SCORE;
import static dev.podium.internal.write.Sample.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GroupedWriterTest {
    @Test
    void writesOneLineForEachGroup() throws IOException {
        Sample sample = Sample.grouped()
                .row("", "1", "x", "3")
                .row("n", "1", "name", "2")
                .row("n", "2", "night", "1");
        assertThat(sample.as(Format.GROUPED)).isEqualTo("\tx(3)\nn\tname(2) night(1)\n");
    }

    @Test
    void keepsSeveralKeysApart() throws IOException {
        Sample sample = new Sample(
                        text("p", Role.PER),
                        text("q", Role.PER),
                        RANK,
                        text("k", Role.KEY),
                        text("l", Role.KEY),
                        text("s", Role.SHOWN),
                        SCORE)
                .row("a", "bc", "1", "x", "y", "shown", "2")
                .row("ab", "c", "1", "z", "", "shown", "1");
        assertThat(sample.as(Format.GROUPED)).isEqualTo("a\tbc\tx,y(2)\nab\tc\tz,(1)\n");
    }

    @Test
    void labelsSingleRowsByTheirShownCells() throws IOException {
        Sample sample = new Sample(RANK, text("a", Role.SHOWN), text("v", Role.SCORE), text("b", Role.SHOWN))
                .row("1", "x\ty", "3,5", "line\r\nbreak")
                .row("2", "z", "1", "w");
        assertThat(sample.as(Format.GROUPED)).isEqualTo("x\\ty,line\\r\\nbreak(3,5) z,w(1)\n");
    }

    @Test
    void theQuickLookMissesNoControl() {
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            if (Controls.isControl(c)) {
                byte[] bytes = Character.toString(c).getBytes(UTF_8);
                assertThat(Controls.mayOccurIn(bytes, 0, bytes.length))
                        .as("U+%04X", c)
                        .isTrue();
            }
        }
    }
}
