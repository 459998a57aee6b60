package dev.podium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The docs' commands print what the docs show, their Java runs, and their links lead somewhere. */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
    private static final Pattern COMMAND = Pattern.compile("^\\$ (.*)\n((?:(?!\\$ ).*\n)*)", Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)(#[^)]*)?\\)");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> theReadmesCommandsPrintWhatItShows() throws IOException {
        return commands("README.md", ".");
    }

    @TestFactory
    Stream<DynamicTest> theGuidesCommandsPrintWhatItShows() throws IOException {
        return commands("docs/guide.md", "examples");
    }

    private Stream<DynamicTest> commands(String page, String directory) throws IOException {
        Shell shell = new Shell(folder);
        shell.set("ROOT", Shell.ROOT);
        return blocks(page, "console").stream()
                .flatMap(block -> COMMAND.matcher(block).results())
                .map(command -> DynamicTest.dynamicTest(command.group(1), () -> {
                    Outcome outcome =
                            shell.run("PATH=$ROOT:$PATH; cd \"$ROOT/" + directory + "\"; " + command.group(1));
                    assertThat(outcome.out() + outcome.err()).isEqualTo(command.group(2));
                }));
    }

    @Test
    void theLibraryPagesJavaRunsWithoutHadoopOrTheCommandLine() throws Exception {
        String classPath;
        try (Stream<Path> jars = Files.list(Shell.ROOT.resolve("podium-cli/target/lib"))) {
            classPath = jars.filter(jar -> !jar.getFileName().toString().matches(".*(hadoop|podium-cli).*"))
                    .map(Path::toString)
                    .collect(Collectors.joining(":"));
        }
        Path source = Files.writeString(
                folder.resolve("Page.java"), """
                import dev.podium.*; import dev.podium.model.*;
                import java.io.*; import java.nio.file.*; import java.time.*; import java.util.*;
                class Page { public static void main(String[] args) throws IOException {
                """ + String.join("", blocks("docs/library.md", "java")) + "}}");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", classPath, source.toString()))
                .isZero();
        Shell shell = new Shell(folder);
        shell.set("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"));
        shell.set("CLASSPATH", classPath + ":" + folder);

        assertThat(shell.run("cd \"$EXAMPLES\" && \"$JAVA\" Page").result())
                .contains("2 The Salt Orchard (2011) 4.", "{\"rank\":1,\"word\":", " shown.")
                .endsWith("DAY\n");
    }

    @Test
    void everyLinkToAFileLeadsToOne() throws IOException {
        for (Path directory : List.of(Shell.ROOT, Shell.ROOT.resolve("docs"), Shell.ROOT.resolve("examples"))) {
            try (Stream<Path> files = Files.list(directory)) {
                for (Path page :
                        files.filter(file -> file.toString().endsWith(".md")).toList()) {
                    String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", "");
                    LINK.matcher(prose)
                            .results()
                            .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                    .exists());
                }
            }
        }
    }

    private static List<String> blocks(String page, String language) throws IOException {
        Matcher fences = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Shell.ROOT.resolve(page)));
        List<String> blocks = fences.results().map(fence -> fence.group(1)).toList();
        assertThat(blocks).isNotEmpty();
        return blocks;
    }
}
