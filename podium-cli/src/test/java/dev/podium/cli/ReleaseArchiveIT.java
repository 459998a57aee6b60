package dev.podium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.podium.cli.options.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The release archive, unpacked in a read-only folder with a space in its path. */
@DisabledOnOs(OS.WINDOWS)
@DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "-Dquick builds no archive")
class ReleaseArchiveIT {
    private static final String NAME = "podium-" + System.getProperty("podium.version");
    private static final Path TARGET = Shell.ROOT.resolve("podium-cli/target");

    @TempDir
    static Path folder;

    private static Shell shell;

    @BeforeAll
    static void unpack() throws Exception {
        shell = new Shell(folder);
        shell.set("ARCHIVE", TARGET.resolve(NAME + ".tar.gz"));
        shell.set("INSTALL", folder.resolve("read only").resolve(NAME));
        shell.set("XDG_CACHE_HOME", folder.resolve("my cache"));
        shell.run("mkdir 'read only' && tar -xzf \"$ARCHIVE\" -C 'read only' && chmod -R a-w 'read only'")
                .result();
    }

    @AfterAll
    static void allowRemoval() throws Exception {
        shell.run("chmod -R u+w 'read only'").result();
    }

    @Test
    void runsBothFoundingJobsAndWritesOnlyToTheUsersCache() throws Exception {
        Outcome outcome = shell.run("""
                set -e; find "$INSTALL" >before; ln -s "$INSTALL/bin/podium" linked
                ./linked run "$INSTALL/examples/words.yaml" -q
                ./linked run "$INSTALL/examples/films.yaml" -q
                find "$INSTALL" | cmp - before; find 'my cache' -name '*.jsa'
                """);

        assertThat(outcome.result())
                .contains("k\t1\tkeeper\t4\n", "The Salt Orchard (2011)")
                .endsWith("classes.jsa\n");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void bothEnginesGiveTheFoundingJobsTheSameBytes() throws Exception {
        Outcome outcome = shell.run("""
                set -e; here=$PWD; cd "$INSTALL/examples"
                for engine in local hadoop; do
                  ../bin/podium run words.yaml -q --engine $engine | cut -f1,3 >"$here/steps-$engine"
                  ../bin/podium words lighthouse.txt --all --per initial --engine $engine | cut -f1,3 >"$here/one-$engine"
                  ../bin/podium run films.yaml -q --engine $engine >"$here/films-$engine"
                done
                cd "$here"; cmp films-local films-hadoop; cmp steps-local steps-hadoop; cmp one-local one-hadoop
                tail -n +2 steps-local >words; tail -n +2 one-local | cmp - words; cat words films-hadoop
                """);

        assertThat(outcome.result()).contains("k\tkeeper\n", "The Salt Orchard (2011)");
    }

    @Test
    void runsWithNowhereToKeepACache() throws Exception {
        Outcome outcome = shell.run("touch file; XDG_CACHE_HOME=$PWD/file \"$INSTALL/bin/podium\" --version");

        assertThat(outcome).isEqualTo(new Outcome(0, NAME.replaceFirst("-", " ") + "\n", ""));
    }

    @Test
    void theZipHoldsBothLaunchers() throws IOException {
        try (ZipFile zip = new ZipFile(TARGET.resolve(NAME + ".zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                            NAME + "/bin/podium",
                            NAME + "/bin/podium.cmd",
                            NAME + "/lib/podium-core.jar",
                            NAME + "/lib/jvm.options");
        }
    }

    @Test
    void theManPageRendersWithEveryOption() throws Exception {
        assumeTrue(Shell.has("groff"));

        Outcome outcome = shell.run("groff -man -ww -Tascii -P-cbou \"$INSTALL/share/man/man1/podium.1\"");

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.result())
                .contains(Stream.of(Option.values()).map(Option::synopsis).toList());
    }

    @Test
    void bashCompletesCommandsOptionsAndValues() throws Exception {
        assumeTrue(Shell.has("bash"));

        Outcome outcome = shell.run("""
                bash <<'END'
                . "$INSTALL/share/bash-completion/completions/podium"
                offer() { COMP_WORDS=(podium "$@"); COMP_CWORD=$#; _podium; echo "${COMPREPLY[*]}"; }
                offer w; offer top --join-h; offer words --format js; offer top a
                END
                """);

        assertThat(outcome.result()).isEqualTo("words\n--join-header\njson jsonl\n\n");
    }

    @Test
    void theZshCompletionParses() throws Exception {
        assumeTrue(Shell.has("zsh"));

        assertThat(shell.run("zsh -n \"$INSTALL/share/zsh/site-functions/_podium\""))
                .isEqualTo(new Outcome(0, "", ""));
    }
}
