package dev.podium.internal.storage;

import static dev.podium.internal.storage.Samples.latin1;
import static dev.podium.internal.storage.Samples.mkfifo;
import static dev.podium.internal.storage.Samples.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.podium.error.RunFailedException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class PendingOutputTest {
    @TempDir
    Path folder;

    private PendingOutput create(String location) {
        return new LocalVolume(folder).create(location);
    }

    private void write(String location, String text) throws IOException {
        try (PendingOutput output = create(location)) {
            try (OutputStream out = output.stream()) {
                out.write(latin1(text));
            }
            output.commit();
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    private void assertFails(String location, String words) {
        assertThatThrownBy(() -> create(location))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContainingAll("Cannot write " + location, words);
    }

    @Test
    void anOutputThatIsNotCommittedChangesNothing() throws IOException {
        Path target = Files.writeString(folder.resolve("out"), "old");
        try (PendingOutput output = create("out")) {
            assertThat(files()).containsExactly(target);
            output.stream().write(latin1("new"));
            assertThat(files()).hasSize(2);
            assertThat(files().get(0).getFileName().toString()).startsWith(".");
            assertThat(mode(files().get(0))).isEqualTo("rw-------");
        }
        assertThat(files()).containsExactly(target);
        assertThat(target).hasContent("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---"})
    void aReplacedFileKeepsItsPermissions(String mode) throws IOException {
        Path target = Files.writeString(folder.resolve("out"), "old and long");
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString(mode));
        write("out", "new");
        assertThat(target).hasContent("new");
        assertThat(mode(target)).isEqualTo(mode);
        assertThat(files()).containsExactly(target);
    }

    @Test
    void aNewFileIsLikeAnyOtherEvenWhenNothingIsWritten() throws IOException {
        try (PendingOutput output = create("out")) {
            output.commit();
        }
        assertThat(folder.resolve("out")).isEmptyFile();
        assertThat(mode(folder.resolve("out"))).isEqualTo(mode(Files.createFile(folder.resolve("other"))));
    }

    @Test
    void aLinkIsWrittenThroughEvenWhenItDangles() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        for (String text : List.of("first", "second")) {
            write("link", text);
            assertThat(link).isSymbolicLink();
            assertThat(folder.resolve("real")).hasContent(text);
        }
    }

    @Test
    void aPipeIsOpenedLateAndWrittenDirectly() throws Exception {
        Path pipe = mkfifo(folder.resolve("pipe"));
        create("pipe").close();
        FutureTask<byte[]> reader = new FutureTask<>(() -> textOf(OneShotSource.ofPath("pipe", pipe), ""));
        new Thread(reader).start();
        write("pipe", "text");
        assertThat(reader.get()).isEqualTo(latin1("text"));
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    void aDeviceIsNeverReplaced() {
        try (PendingOutput output = create("/dev/null")) {
            assertThat(output).isInstanceOf(DirectOutput.class);
        }
    }

    @Test
    void aHopelessTargetFailsAtOnce() throws IOException {
        Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertFails(".", "folder");
        assertFails("new/", "folder");
        assertFails("gone/out", "folder does not exist");
        assertFails("loop", "loop");
        assertFails("x".repeat(300), "");
    }

    @Test
    void aReadOnlyTargetFailsAtOnce() throws IOException {
        Path file = Files.createFile(folder.resolve("out"));
        Path inner = Files.createDirectory(folder.resolve("inner"));
        assumeTrue(file.toFile().setReadOnly() && inner.toFile().setReadOnly());
        assumeFalse(Files.isWritable(file), "root writes everything");
        assertFails("out", "permission denied");
        assertFails("inner/out", "permission denied");
    }
}
