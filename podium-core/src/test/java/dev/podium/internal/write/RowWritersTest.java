package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.SCORE;
import static dev.podium.internal.write.Sample.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RowWritersTest {
    @ParameterizedTest
    @EnumSource
    void noControlFromDataReachesATerminal(Format format) throws IOException {
        String hostile = "a\033[2J\0\177\u009B\u202E\u2066\r\n\tb";
        Sample sample = new Sample(text("p" + hostile, Role.PER), RANK, text(hostile, Role.KEY), SCORE)
                .row(hostile, "1", hostile, "1");
        sample.title = hostile;
        sample.command = hostile;
        sample.inputs = List.of(hostile);
        sample.notes = List.of(hostile);

        assertThat(sample.as(format, 200, false))
                .doesNotContainPattern("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\t\\n]]")
                .doesNotContain("\tb");
    }

    @ParameterizedTest
    @EnumSource
    void rowsLeaveBeforeTheEndAndNoneIsLost(Format format) throws IOException {
        Sample sample = Sample.ofKeys(Collections.nCopies(TableWriter.PAGE_ROWS + 5, "needle"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RowWriter writer = sample.writeRows(format, out, 0, false);
        assertThat(out.size()).isPositive();

        writer.finish(List.of());
        int charted = format == Format.HTML ? HtmlChart.MOST_BARS : 0;
        assertThat(out.toString(UTF_8).split("needle", -1)).hasSize(sample.rows.size() + charted + 1);
    }

    @ParameterizedTest
    @EnumSource
    void aFailedStreamGivesItsOwnException(Format format) {
        IOException failure = new IOException("Broken pipe");
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw failure;
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                throw failure;
            }
        };
        for (int rows : new int[] {1, 20_000}) {
            Sample sample = Sample.ofKeys(Collections.nCopies(rows, "key"));
            assertThatThrownBy(() -> sample.writeRows(format, broken, 0, false).finish(List.of()))
                    .isSameAs(failure);
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyHtmlHoldsTheNotes(Format format) throws IOException {
        Sample sample = Sample.ofScores("1");
        sample.notes = List.of("a note");
        assertThat(sample.as(format).contains("a note")).isEqualTo(format == Format.HTML);
    }

    @Test
    void anEmptyRankingIsStillWellFormed() throws IOException {
        Sample empty = Sample.ofScores();
        assertThat(empty.as(Format.TSV)).isEqualTo("rank\tkey\tscore\n");
        assertThat(empty.as(Format.CSV)).isEqualTo("rank,key,score\n");
        assertThat(empty.as(Format.JSON)).isEqualTo("[]\n");
        assertThat(empty.as(Format.JSONL)).isEmpty();
        assertThat(empty.as(Format.GROUPED)).isEmpty();
        assertThat(empty.as(Format.TABLE)).isEqualTo("rank  key  score\n────  ───  ─────\n");
        assertThat(empty.as(Format.MARKDOWN)).isEqualTo("| rank | key | score |\n| ---: | --- | ---: |\n");
        assertThat(empty.as(Format.HTML))
                .contains("0 rows")
                .doesNotContain("<figure")
                .endsWith("</html>\n");
    }
}
