package dev.podium.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the command lines of the programs that are timed. */
record Tools(Path launcher, @Nullable Path peers) {
    List<String> podium(List<String> arguments, String... more) {
        return command(List.of(launcher.toAbsolutePath().toString()), arguments, List.of(more));
    }

    List<String> duckdb(String script) {
        return List.of(peer("duckdb"), "-no-init", "-bail", "-noheader", "-list", "-c", script);
    }

    List<String> python(String program) {
        return List.of(peer("python"), "-c", program);
    }

    /** Starts one of the benchmark's own classes in a JVM with no options. */
    List<String> java(Class<?> main, List<String> arguments) {
        return java(List.of(), main, arguments);
    }

    /** Starts one with the options of the checkout's launcher, as docs/library.md advises. */
    List<String> tunedJava(Class<?> main, List<String> arguments) {
        return java(
                List.of("@" + launcher.toAbsolutePath().resolveSibling("podium-cli/src/main/jvm/jvm.options")),
                main,
                arguments);
    }

    private static List<String> java(List<String> options, Class<?> main, List<String> arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> classes = List.of("-cp", System.getProperty("java.class.path"), main.getName());
        return command(command(List.of(java), options, classes), arguments, List.of());
    }

    /** Keeps a command, and so the JIT compilers too, on the first core. */
    static List<String> onOneCore(List<String> command) {
        return command(List.of("taskset", "-c", "0"), command, List.of());
    }

    /** Returns the first line that a command prints. */
    static String firstLine(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed.");
        }
        return output.lines().findFirst().orElse("");
    }

    private String peer(String program) {
        return peers == null ? program : peers.toAbsolutePath().resolve(program).toString();
    }

    private static List<String> command(List<String> program, List<String> arguments, List<String> more) {
        return Stream.of(program, arguments, more).flatMap(List::stream).toList();
    }
}
