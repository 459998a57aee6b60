package dev.podium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's decisions, in a pretended checkout with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final String CHECKOUT = """
            set -e
            mkdir -p jdk/bin 'a b/podium-cli/src/main/sh' 'a b/podium-core/src/main'
            cp "$PODIUM" 'a b'; cp "${PODIUM%/*}/podium-cli/src/main/sh/build.sh" 'a b/podium-cli/src/main/sh'
            touch 'a b/pom.xml' 'a b/podium-cli/pom.xml' 'a b/podium-core/src/main/A.java'
            cat >jdk/bin/mvn <<'END'
            #!/bin/sh
            echo building; cat; sleep "${BUILD_SECONDS-0}"
            [ -z "$BUILD_FAILS" ] || exit 1
            mkdir -p podium-cli/target/lib; cd podium-cli/target
            touch lib/podium-cli.jar lib/hadoop-client-api.jar built.stamp
            END
            cat >jdk/bin/java <<'END'
            #!/bin/sh
            case $* in
              -version) echo "openjdk version \\"${PRETENDED_VERSION-17.0.1}\\" 2021" >&2 ;;
              *Training*) echo trained >>"$JAVA_HOME/log" ;;
              *) echo "$*"; cat ;;
            esac
            END
            chmod +x jdk/bin/*
            """;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void makeCheckout() throws Exception {
        shell = new Shell(folder);
        shell.run(CHECKOUT).result();
        shell.set("JAVA_HOME", folder.resolve("jdk"));
        shell.set("PATH", folder.resolve("jdk/bin") + ":" + System.getenv("PATH"));
    }

    @Test
    void buildsOnceOnStandardErrorAndLeavesStandardInputAlone() throws Exception {
        Outcome first = shell.run("echo data | 'a b/podium' top");
        Outcome second = shell.run("mkdir bin; ln -s '../a b/podium' bin/one; ln -s \"$PWD/bin/one\" two; ./two top");

        assertThat(first.result()).endsWith("Main top\ndata\n").doesNotContain("building");
        assertThat(first.err()).contains("building");
        assertThat(second.result()).endsWith("Main top\n");
        assertThat(second.err()).isEmpty();
        assertThat(folder.resolve("jdk/log")).hasContent("trained");
    }

    @Test
    void rebuildsAfterAChangeOrADeletion() throws Exception {
        String aged = "'a b/podium' top 2>/dev/null; find 'a b' -exec touch -t 202001010000 {} +; ";

        assertThat(shell.run(aged + "'a b/podium' top").err()).isEmpty();
        assertThat(shell.run(aged + "echo >>'a b/podium-core/src/main/A.java'; 'a b/podium' top")
                        .err())
                .contains("building");
        assertThat(shell.run(aged + "rm 'a b/podium-core/src/main/A.java'; 'a b/podium' top")
                        .err())
                .contains("building");
    }

    @Test
    void twoAtOnceBuildOnce() throws Exception {
        shell.set("BUILD_SECONDS", 1);

        Outcome outcome = shell.run("'a b/podium' top & 'a b/podium' words; wait");

        assertThat(outcome.result()).contains("Main top", "Main words");
        assertThat(outcome.err()).containsOnlyOnce("building");
    }

    @Test
    void recoversFromAFailedOrKilledBuild() throws Exception {
        Outcome failed = shell.run("BUILD_FAILS=1 'a b/podium' top");
        Outcome next =
                shell.run("set -e; ln -s \"$(sh -c 'echo $$')\" 'a b/podium-cli/target/build.lock'; 'a b/podium' top");

        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.err()).contains("The build failed");
        assertThat(next.result()).contains("Main top");
    }

    @Test
    void anotherJavaGetsAnotherArchive() throws Exception {
        shell.run("'a b/podium' top; touch -t 202001010000 jdk/bin/java; 'a b/podium' top")
                .result();

        assertThat(folder.resolve("jdk/log")).hasContent("trained\ntrained");
    }

    @Test
    void hadoopIsOnTheClassPathOnlyWhenItMayBeNeeded() throws Exception {
        assertThat(shell.run("'a b/podium' top a.csv").result()).doesNotContain("hadoop-client");
        for (String call : List.of("top --engine hadoop", "top --engine=hadoop", "top hdfs:///a", "run p.yaml")) {
            assertThat(shell.run("'a b/podium' " + call).result()).contains("hadoop-client");
        }
    }

    @Test
    void aMissingOrOldJavaIsNamed() throws Exception {
        shell.run("JAVA_HOME=$PWD 'a b/podium' top").assertRefused(1, "JAVA_HOME", "no bin/java");
        shell.run("JAVA_HOME= PATH=$PWD 'a b/podium' top").assertRefused(1, "Java was not found");
        shell.run("PRETENDED_VERSION=1.8.0_402 'a b/podium' top").assertRefused(1, "1.8.0_402", "17 or later");
        shell.run("PRETENDED_VERSION=11.0.2 'a b/podium' top").assertRefused(1, "11.0.2", "17 or later");
    }
}
