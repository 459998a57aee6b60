package dev.podium.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.podium.Input;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.error.BadDataException;
import dev.podium.error.BadQueryException;
import dev.podium.model.DecimalMark;
import dev.podium.model.InputFormat;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class OddHeadsTest {
    private static final List<String> PIECES = List.of(
            "k",
            "k",
            "v",
            "1",
            "2019",
            "2,5",
            "NA",
            ",",
            ",",
            ";",
            "\t",
            "::",
            "|",
            " ",
            "\"",
            "\n",
            "\n",
            "\n",
            "\r",
            "\f",
            "sep=",
            "{\"k\":1}");
    private static final List<Query> QUERIES = List.of(
            Query.top(),
            Query.top().groupBy("k"),
            Query.top().groupBy("k,v").by("sum(2019)"),
            Query.top().groupBy("1"),
            Query.top().groupBy("c2"),
            Query.top().by("2"),
            Query.top().by("v"));
    private static final List<UnaryOperator<Query>> OPTIONS = List.of(
            query -> query,
            query -> query,
            query -> query.header(true),
            query -> query.header(false),
            query -> query.headerRow(2),
            query -> query.delimiter(","),
            query -> query.decimal(DecimalMark.COMMA),
            query -> query.inputFormat(InputFormat.FIELDS),
            query -> query.inputFormat(InputFormat.FIELDS).header(true),
            query -> query.inputFormat(InputFormat.JSONL));

    @Test
    void anyHeadIsUnderstoodOrRefusedWithAMessage() {
        Random random = new Random(1);
        int understood = 0;
        for (int round = 0; round < 800; round++) {
            StringBuilder text = new StringBuilder();
            for (int count = random.nextInt(14); count > 0; count--) {
                text.append(pick(PIECES, random));
            }
            Input input =
                    Input.of("in", new ByteArrayInputStream(text.toString().getBytes(UTF_8)));
            Query query = pick(OPTIONS, random).apply(pick(QUERIES, random)).from(input);
            Throwable refusal = catchThrowable(() -> Podium.local().threads(1).explain(query));
            if (refusal == null) {
                understood++;
            } else {
                assertThat(refusal)
                        .as("%s on <%s>", query, text)
                        .isInstanceOfAny(BadQueryException.class, BadDataException.class);
            }
        }
        assertThat(understood).isGreaterThan(200);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
