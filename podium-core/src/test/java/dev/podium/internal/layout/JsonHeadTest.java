package dev.podium.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.Join;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.Ranking;
import dev.podium.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonHeadTest {
    @Test
    void aFieldThatComesLateInTheHeadIsStillTheInputsOwnInAJoin(@TempDir Path folder) throws IOException {
        Path events = Files.writeString(
                folder.resolve("events.jsonl"), "{\"id\":1}\n".repeat(2000) + "{\"id\":1,\"kind\":\"own\"}\n", UTF_8);
        Path lookup = Files.writeString(folder.resolve("kinds.csv"), "id,kind\n1,joined\n", UTF_8);
        Query query = Query.top().from(events).join(Join.of(lookup).on("id")).groupBy("kind");

        try (Ranking ranking = Podium.local().run(query)) {
            assertThat(ranking.stream().map(Row::cells))
                    .containsExactly(List.of("1", "", "2000"), List.of("2", "own", "1"));
        }
    }
}
