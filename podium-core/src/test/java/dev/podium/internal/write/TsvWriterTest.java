package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.SCORE;
import static dev.podium.internal.write.Sample.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TsvWriterTest {
    @Test
    void equalsThePlainRule() throws IOException {
        List<String> keys = Sample.awkwardTexts(10_000);
        keys.add("long".repeat(50_000) + "\t");
        StringBuilder expected = new StringBuilder("rank\tkey\tscore\n");
        for (String key : keys) {
            boolean quoted = key.contains("\t")
                    || key.contains("\n")
                    || key.contains("\r")
                    || key.startsWith("\"")
                    || key.startsWith(" ")
                    || key.endsWith(" ");
            expected.append("1\t")
                    .append(quoted ? '"' + key.replace("\"", "\"\"") + '"' : key)
                    .append("\t1\n");
        }
        assertThat(Sample.ofKeys(keys).as(Format.TSV)).isEqualTo(expected.toString());
    }

    @Test
    void quotesTheHeaderToo() throws IOException {
        assertThat(new Sample(RANK, text("a\tb", Role.KEY), SCORE).as(Format.TSV))
                .isEqualTo("rank\t\"a\tb\"\tscore\n");
    }
}
