package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.SCORE;
import static dev.podium.internal.write.Sample.text;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetWriterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+a",
                "-a",
                "@SUM(A1)",
                "\t5",
                "\rx",
                "  =1",
                "\n=1",
                "-",
                "-1+2",
                "-1e",
                "-1.2.3",
                "-1 2",
                "+-1",
                "-."
            })
    void guardsFormulas(String cell) throws IOException {
        assertThat(readBack(cell)).isEqualTo("'" + cell);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-3.5",
                "-1e3",
                "+5",
                "-3,5",
                "-.5",
                "-1.5E-7",
                "-1,234.5",
                "-1.234,5",
                "-1 234,5",
                "-5%",
                " -5",
                "a=b",
                "",
                " a ",
                "Fox, \"Red\"\n영화"
            })
    void leavesNumbersAndOtherText(String cell) throws IOException {
        assertThat(readBack(cell)).isEqualTo(cell);
    }

    @Test
    void guardsTheHeaderAndQuotesOuterSpaces() throws IOException {
        assertThat(new Sample(RANK, text("=k", Role.KEY), SCORE)
                        .row("1", "a ", "-2")
                        .as(Format.CSV))
                .isEqualTo("rank,'=k,score\n1,\"a \",-2\n");
    }

    private static String readBack(String cell) throws IOException {
        try (var reader = CsvReader.builder()
                .ofNamedCsvRecord(Sample.ofKeys(List.of(cell)).as(Format.CSV))) {
            return reader.iterator().next().getField("key");
        }
    }
}
