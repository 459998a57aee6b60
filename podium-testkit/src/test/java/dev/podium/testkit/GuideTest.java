package dev.podium.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GuideTest {
    @Test
    void theExampleInTheGuideIsWordCountTest() throws IOException {
        String guide = Files.readString(Path.of("../docs/testkit.md"), UTF_8);
        String example = guide.split("```java\n", -1)[1].split("```", -1)[0];
        assertThat(example).contains("runTest");
        assertThat(Path.of("src/test/java/dev/podium/testkit/WordCountTest.java"))
                .content(UTF_8)
                .contains(example);
    }
}
