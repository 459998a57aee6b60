package dev.podium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ./podium as a process: pipes, signals, locales, terminals and the JVM that it starts. */
@DisabledOnOs(OS.WINDOWS)
class ProcessIT {
    private static final String ONE_LINE = "rank\tline\tcount\n1\ta\t1\n";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "hadoop"})
    void millionsOfKeysFitInASmallHeap(String engine) throws Exception {
        shell.set("ENGINE", engine);
        Outcome outcome = shell.run("""
                set -e; { seq 5000000; echo 77; } >n; mkdir temp
                "$PODIUM" top n -k 1 --memory 96m --temp-dir temp --engine "$ENGINE"; ls -A temp
                """);

        assertThat(outcome.result()).isEqualTo("rank\tline\tcount\n1\t77\t2\n");
        assertThat(outcome.err()).isEqualTo("1 of 5,000,000 shown.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "hadoop"})
    void aClosedPipeEndsTheRunQuietly(String engine) throws Exception {
        shell.set("ENGINE", engine);
        Outcome outcome = shell.run(
                "seq 200000 >n; { \"$PODIUM\" top n --all --engine $ENGINE; echo \"status $?\" >&2; } | head -1");

        assertThat(outcome).isEqualTo(new Outcome(0, "rank\tline\tcount\n", "status 0\n"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnError() throws Exception {
        shell.run("echo a | \"$PODIUM\" top >/dev/full").assertRefused(1, "No space left");
    }

    @Test
    void outputCanBeADeviceAPipeOrALinkButNotTheInput() throws Exception {
        Outcome outcome = shell.run("""
                set -e; echo a >in; mkfifo fifo; echo old >real; ln -s real link
                "$PODIUM" top in -o /dev/null
                "$PODIUM" top in -o fifo & cat fifo; wait $!
                "$PODIUM" top in -o link; test -h link; cat real
                "$PODIUM" top in -o in || echo "status $?"; cat in
                """);

        assertThat(outcome.result()).isEqualTo(ONE_LINE.repeat(2) + "status 2\na\n");
    }

    @Test
    void aSignalEndsTheRunAfterItsCleanUp() throws Exception {
        // The input outgrows the pipe's buffer, so the run has begun once it is written; the pipe then stays open.
        Outcome outcome = shell.run("""
                mkdir work; cd work; mkdir temp; mkfifo fifo; echo old >out.tsv
                printf 'steps:\\n  a: top\\n  b: top @a -g line -o out.tsv\\n' >p.yaml
                for call in 'top -o out.tsv' 'run p.yaml -q'; do
                  "$PODIUM" $call --temp-dir temp -D podium.task.memory=65536 <fifo &
                  exec 3>fifo; seq 300000 >&3
                  kill -TERM $!; wait $!; echo $?; exec 3>&-
                done
                cat out.tsv; find . ! -name . | sort
                """);

        assertThat(outcome).isEqualTo(new Outcome(0, "143\n143\nold\n./fifo\n./out.tsv\n./p.yaml\n./temp\n", ""));
    }

    @Test
    void anyLocaleReadsNonAsciiNamesAndArguments() throws Exception {
        Outcome outcome = shell.run("""
                printf '이름,값\\ncafé,1\\nIRIS,2\\n' >'영화 목록.csv'
                for locale in C tr_TR.ISO-8859-9 xx_YY.UTF-8; do
                  LC_ALL=$locale "$PODIUM" top '영화 목록.csv' -g 'lower(이름)' --where '이름~é|I' --format grouped
                done
                rm '영화 목록.csv'
                """);

        assertThat(outcome.result().lines()).hasSize(3).allMatch(line -> line.endsWith("café(1) iris(1)"));
    }

    @Test
    void memoryLimitsTheHeap() throws Exception {
        shell.set("PODIUM_JAVA_OPTS", "-XX:+PrintCommandLineFlags");

        for (String option : List.of("--memory 128m", "--memory=131072K")) {
            Outcome outcome = shell.run("echo a | \"$PODIUM\" top " + option);
            assertThat(outcome.result()).isEqualTo(ONE_LINE);
            assertThat(outcome.err()).contains("MaxHeapSize=134217728");
        }
    }

    @Test
    void aBadMemorySizeIsAWrongCall() throws Exception {
        for (String size : List.of("1m", "512", "1.5g", "99999999t", "''")) {
            shell.run("\"$PODIUM\" top --memory " + size).assertRefused(2, "--memory takes");
        }
    }

    @Test
    void aSmallRunComesFromTheClassArchiveAndLoadsNothingHeavy() throws Exception {
        shell.set("PODIUM_JAVA_OPTS", "-Xlog:class+load:file=classes");

        shell.run(
                        "\"$PODIUM\" top \"$EXAMPLES/ratings.csv\" -g filmId --by 'avg(rating)' --join \"$EXAMPLES/films.csv\" --show title")
                .result();

        assertThat(Files.readString(folder.resolve("classes")))
                .contains("dev.podium.cli.Main source: shared objects file")
                .doesNotContain("org.apache.hadoop", "tools.jackson", "org.apache.commons.compress");
    }

    @Test
    void mainNeedsNoLauncher() throws Exception {
        shell.set("JAVA", Path.of(System.getProperty("java.home"), "bin/java"));
        shell.set("LIB", Shell.ROOT.resolve("podium-cli/target/lib"));

        Outcome outcome = shell.run("echo é | LC_ALL=C \"$JAVA\" -cp \"$LIB/*\" dev.podium.cli.Main -D a=b top");

        assertThat(outcome.result()).isEqualTo("rank\tline\tcount\n1\té\t1\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalGetsATableOfItsWidth() throws Exception {
        assumeTrue(Shell.has("script"));
        String inTerminal = " script -qec 'stty cols 30; echo a | \"$PODIUM\" top' /dev/null";

        assertThat(shell.run("TERM=xterm" + inTerminal).result()).contains("\033[");
        for (String plain : List.of("TERM=dumb", "TERM=xterm NO_COLOR=1")) {
            String table = shell.run(plain + inTerminal).result();
            assertThat(table).contains("count").doesNotContain("\033", "\t");
            assertThat(table.lines()).allMatch(line -> line.length() <= 30);
        }
    }
}
