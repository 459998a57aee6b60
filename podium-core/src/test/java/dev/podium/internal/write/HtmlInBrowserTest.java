package dev.podium.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.podium.model.Format;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Opens a page in Chromium, if that is on the PATH. {@code probe.html} takes the measurements. */
class HtmlInBrowserTest {
    private static final List<String> HOSTILE = List.of(
            "<script>document.title = 'ran'</script>",
            "\"><img src=x onerror=\"document.title = 'ran'\">",
            "</td></table><b>&amp;<!--",
            "שלום (1)\n\tend",
            "W".repeat(600));

    @TempDir
    Path folder;

    @Test
    void dataStaysTextAndThePageFitsAPhone() throws Exception {
        Sample sample = Sample.grouped();
        for (int group = 0; group < 210; group++) {
            for (String key : HOSTILE) {
                sample.row(
                        group < HOSTILE.size() ? HOSTILE.get(group) : "group " + group + "!",
                        "1",
                        key,
                        group == 0 ? "9".repeat(60) : "-1");
            }
        }
        sample.title = "W".repeat(100);
        sample.command = String.join("", HOSTILE.subList(0, 3));
        sample.inputs = HOSTILE.subList(1, 5);
        sample.notes = HOSTILE;

        JsonNode found = probe(sample.as(Format.HTML));

        assertThat(found.get("title").asString()).isEqualTo(sample.title);
        assertThat(found.get("cells").valueStream().map(JsonNode::asString).toList())
                .isEqualTo(sample.rows.stream().map(row -> row.get(2)).toList());
        assertThat(found.get("foreignElements").asInt()).isZero();
        assertThat(found.get("otherScriptsRun").asBoolean()).isFalse();
        assertThat(found.get("overflow").asInt()).isZero();
        assertThat(found.get("chartsComeFirst").asBoolean()).isTrue();
        assertThat(found.get("filteredCharts").asInt()).isOne();
        assertThat(found.get("filteredParts").asInt()).isOne();
        assertThat(found.get("filteredRows").asInt()).isEqualTo(HOSTILE.size());
    }

    private JsonNode probe(String report) throws IOException, InterruptedException {
        Optional<Path> chromium = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "chromium is not on the PATH");

        Files.writeString(folder.resolve("report.html"), report, UTF_8);
        Path probe = folder.resolve("probe.html");
        try (InputStream in = getClass().getResourceAsStream("probe.html")) {
            Files.copy(in, probe);
        }
        List<String> command = new ArrayList<>(List.of(
                chromium.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                probe.toUri().toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add(1, "--no-sandbox");
        }
        Path dom = folder.resolve("dom.html");
        Path log = folder.resolve("log.txt");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertThat(browser.waitFor(2, TimeUnit.MINUTES)).as("Chromium ends").isTrue();
        } finally {
            browser.destroy();
        }
        String found = Jsoup.parse(dom, "UTF-8").select("pre").text();
        assertThat(found)
                .as("the probe's findings; Chromium said: %s", Files.readString(log, UTF_8))
                .isNotEmpty();
        return JsonMapper.shared().readTree(found);
    }
}
