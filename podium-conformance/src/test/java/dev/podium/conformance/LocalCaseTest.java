package dev.podium.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.Podium;
import dev.podium.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LocalCaseTest extends CaseConformance {
    @Override
    protected Podium podium() {
        return Podium.local();
    }

    @Test
    void aMedianOfFewDifferentValuesNeedsNoDisk() throws IOException {
        Path rows = Files.writeString(folder.resolve("rows.csv"), "k,v\n" + "1,2\n1,3\n1,5\n".repeat(400_000));
        Path gone = Files.createDirectory(folder.resolve("gone"));
        Podium small = podium().tempDir(gone)
                .setting("podium.task.memory", "400000")
                .progress((stage, done, total) -> gone.toFile().delete());
        Answer answer = Answer.of(small, Query.top().from(rows).groupBy("k").by("median(v)"));
        assertThat(gone).doesNotExist();
        assertThat(answer.tsv()).endsWith("1\t1\t3\t1200000\n");
    }
}
