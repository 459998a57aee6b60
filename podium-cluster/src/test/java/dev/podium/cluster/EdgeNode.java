package dev.podium.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Starts Podium in child processes, in the ways that a cluster's users do. Arguments are cut at spaces. */
record EdgeNode(MiniCluster cluster, Path home, Path temporary) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path SHIPPED_JAR = ROOT.resolve("target/podium-hadoop.jar");
    static final Path LIBRARIES = ROOT.resolve("podium-cli/target/lib");

    record Outcome(int status, String out, String err) {
        Outcome succeeded() {
            assertThat(status).as(err).isZero();
            return this;
        }
    }

    /** What {@code hadoop jar podium-hadoop.jar} runs. */
    Outcome hadoopJar(String arguments) throws IOException, InterruptedException {
        String classPath = cluster.conf + File.pathSeparator + cluster.lib + "/*";
        return await(start(java(classPath, "org.apache.hadoop.util.RunJar", SHIPPED_JAR.toString()), arguments));
    }

    /** A user's program, compiled into the home folder, with the library jars. */
    Outcome program(String name, String arguments) throws IOException, InterruptedException {
        return await(start(java(home + File.pathSeparator + LIBRARIES + "/*", name), arguments));
    }

    Outcome podium(String arguments) throws IOException, InterruptedException {
        return await(startPodium(arguments));
    }

    Process startPodium(String arguments) throws IOException {
        return start(List.of(ROOT.resolve("podium").toString()), arguments);
    }

    Outcome await(Process process) throws IOException, InterruptedException {
        try {
            assertThat(process.waitFor(15, TimeUnit.MINUTES)).as("ended").isTrue();
            return new Outcome(
                    process.exitValue(),
                    Files.readString(home.resolve(".out")),
                    Files.readString(home.resolve(".err")));
        } finally {
            process.destroyForcibly();
        }
    }

    private String javaOptions() {
        return cluster.javaOptions + " -Djava.io.tmpdir=" + temporary;
    }

    private List<String> java(String classPath, String... main) {
        List<String> command = new ArrayList<>();
        command.add(System.getProperty("java.home") + "/bin/java");
        command.addAll(List.of(javaOptions().split(" ", -1)));
        command.addAll(List.of("-cp", classPath));
        command.addAll(List.of(main));
        return command;
    }

    private Process start(List<String> program, String arguments) throws IOException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments.split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectOutput(home.resolve(".out").toFile())
                .redirectError(home.resolve(".err").toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("HADOOP_") || name.equals("JAVA_TOOL_OPTIONS"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("HADOOP_CONF_DIR", cluster.conf.toString());
        environment.put("PODIUM_JAVA_OPTS", javaOptions());
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }
}
