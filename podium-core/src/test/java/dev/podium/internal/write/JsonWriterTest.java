package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonWriterTest {
    @Test
    void numbersAreWrittenAsGivenAndOtherCellsAsStrings() throws IOException {
        Sample sample = new Sample(RANK, new Column("sum", Role.SHOWN, true), text("v", Role.SCORE))
                .row("1", "9223372036854775808.000000001", "3,5")
                .row("2", "", "007");
        String first = "{\"rank\":1,\"sum\":9223372036854775808.000000001,\"v\":\"3,5\"}";
        String second = "{\"rank\":2,\"sum\":null,\"v\":\"007\"}";

        assertThat(sample.as(Format.JSONL)).isEqualTo(first + "\n" + second + "\n");
        assertThat(sample.as(Format.JSON)).isEqualTo("[\n  " + first + ",\n  " + second + "\n]\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 80})
    void textIsExactOnAndOffATerminal(int width) throws IOException {
        List<String> keys = Sample.awkwardTexts(2000);
        keys.add("😀a".repeat(20_000));
        JsonNode rows = JsonMapper.shared().readTree(Sample.ofKeys(keys).as(Format.JSON, width, false));
        assertThat(rows.findValuesAsString("key")).isEqualTo(keys);
    }
}
