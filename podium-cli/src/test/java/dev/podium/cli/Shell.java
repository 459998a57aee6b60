package dev.podium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs scripts in sh, in a folder of the test's, with $PODIUM as the checkout's launcher. */
final class Shell {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path DATA = ROOT.resolveSibling("shared/data");

    private final Path directory;
    private final Map<String, String> environment = new HashMap<>();

    Shell(Path directory) {
        this.directory = directory;
        set("PODIUM", ROOT.resolve("podium"));
        set("EXAMPLES", ROOT.resolve("examples"));
        set("DATA", DATA);
    }

    static boolean has(String program) {
        return Stream.of(System.getenv("PATH").split(":", -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }

    void set(String name, Object value) {
        environment.put(name, value.toString());
    }

    /** The script goes through a file, so that it keeps its non-ASCII text whatever this JVM's locale is. */
    Outcome run(String script) throws IOException, InterruptedException {
        Path file = Files.writeString(directory.resolve(".script"), script, UTF_8);
        Path out = directory.resolve(".out");
        Path err = directory.resolve(".err");
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", file.toString())
                .directory(directory.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of("JAVA_TOOL_OPTIONS", "PODIUM_JAVA_OPTS", "HADOOP_CONF_DIR", "COLUMNS", "NO_COLOR"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("ended: " + script)
                    .isTrue();
            return new Outcome(process.exitValue(), Files.readString(out, UTF_8), Files.readString(err, UTF_8));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
