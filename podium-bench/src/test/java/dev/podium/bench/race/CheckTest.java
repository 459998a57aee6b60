package dev.podium.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static final String PODIUM = "rank,key,amount,avg_x,count/1,007,2.50,0.3333333333333333,3/2,b,1,2,1/";

    @TempDir
    Path folder;

    private Optional<String> difference(Check check, String podium, String other) throws IOException {
        return check.difference(file("podium", podium), file("other", other));
    }

    private Path file(String name, String rows) throws IOException {
        return Files.writeString(folder.resolve(name), rows.replace(',', '\t').replace('/', '\n'), UTF_8);
    }

    @Test
    void allowsFloatingPointErrorAndItsSpelling() throws IOException {
        assertThat(difference(Check.ROWS, PODIUM, "007,2.5,0.33333333333333337,3/b,1.0,2.0,1/"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "007,2.5,0.3333333333333333,3/",
                "007,2.5,0.3333333333333333,3/b,1,2,1/c,1,1,1/",
                "b,1,2,1/007,2.5,0.3333333333333333,3/",
                "7,2.5,0.3333333333333333,3/b,1,2,1/",
                "007,2.5000000000000004,0.3333333333333333,3/b,1,2,1/",
                "007,2.5,0.33333333,3/b,1,2,1/",
                "007,2.5,0.3333333333333333,4/b,1,2,1/",
                "007,2.5,0.3333333333333333/b,1,2/"
            })
    void catchesAnyOtherDifference(String peer) throws IOException {
        assertThat(difference(Check.ROWS, PODIUM, peer)).isPresent();
    }

    @Test
    void emptyAnswersDoNotAgree() throws IOException {
        assertThat(difference(Check.ROWS, "rank,key/", "")).isPresent();
        assertThat(difference(Check.BYTES, "", "")).isPresent();
    }

    @Test
    void bytesMustBeTheSame() throws IOException {
        assertThat(difference(Check.BYTES, "2.5", "2.5")).isEmpty();
        assertThat(difference(Check.BYTES, "2.5", "2.50")).contains("byte 3 differs");
    }
}
