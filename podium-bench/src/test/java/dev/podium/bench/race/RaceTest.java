package dev.podium.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class RaceTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsGnuTime() {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/time")));
    }

    private static Contender shell(String name, String script) {
        return Contender.of(name, Check.BYTES, List.of("sh", "-c", "printf " + name + " >> turns; " + script));
    }

    private List<Timing> race(Contender... contenders) throws Exception {
        return new Race(folder, folder.resolve("out"), new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .run(List.of(contenders), 2);
    }

    @Test
    void takesTurns() throws Exception {
        Files.writeString(folder.resolve("input"), "x\n", UTF_8);
        assertThat(race(
                        shell("a", "echo x"),
                        shell("b", "cat").fedBy("input"),
                        shell("c", "echo x").runOnce()))
                .hasSize(3)
                .allMatch(timing -> timing.peakBytes() > 0);
        assertThat(folder.resolve("turns")).content(UTF_8).isEqualTo("abcabab");
    }

    @Test
    void failsOnAnotherAnswerOrStatus() {
        assertThatThrownBy(() -> race(shell("a", "echo x"), shell("b", "echo y")))
                .hasMessageStartingWith("b gave another answer");
        assertThatThrownBy(() -> race(shell("a", "echo why >&2; exit 3"))).hasMessage("a ended with status 3: why");
    }

    @Test
    void reportsTheMedianAndTheHighestPeak() {
        assertThat(Timing.summary(List.of(new Timing(9, 1, ""), new Timing(1, 7, ""), new Timing(2, 3, ""))))
                .isEqualTo(new Timing(2, 7, ""));
    }
}
