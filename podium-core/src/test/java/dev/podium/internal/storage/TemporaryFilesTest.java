package dev.podium.internal.storage;

import static dev.podium.internal.storage.Samples.latin1;
import static dev.podium.internal.storage.Samples.textOf;
import static dev.podium.internal.storage.Samples.trickle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.podium.error.RunFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFilesTest {
    @TempDir
    Path folder;

    @Test
    void blocksAppendedByManyThreadsAreReadBack() {
        try (TempFile file = TempFile.create(folder)) {
            IntStream.range(0, 40).parallel().forEach(seed -> {
                Random random = new Random(seed);
                byte[] block = new byte[3 + random.nextInt(700_000)];
                random.nextBytes(block);
                long offset = file.append(block, 3, block.length);
                byte[] copy = Arrays.copyOf(Arrays.copyOf(block, 3), block.length);
                file.read(offset, copy, 3, block.length - 3);
                assertThat(Arrays.mismatch(copy, block)).isEqualTo(-1);
            });
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOpenFileHasNoNameAndNeverReadsShort() {
        try (TempFile file = TempFile.create(folder)) {
            file.append(new byte[4], 0, 4);
            assertThat(folder).isEmptyDirectory();
            assertThatThrownBy(() -> file.read(1, new byte[4], 0, 4)).isInstanceOf(RunFailedException.class);
        }
    }

    @Test
    void aSpooledPipeCanBeReadAgainAndAnywhere() throws IOException {
        try (TempFile.Spooled spooled = TempFile.spool(trickle(latin1("abcdef"), 2), folder)) {
            assertThat(spooled.name()).isEqualTo("in");
            assertThat(spooled.uri()).isNull();
            assertThat(textOf(spooled, "")).isEqualTo(latin1("abcdef"));
            assertThat(Content.open(spooled, "").open(4)).hasContent("ef");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aScratchFolderIsPrivateAndRemovesOnlyWhatItHolds() throws IOException {
        Path kept =
                Files.createFile(Files.createDirectory(folder.resolve("other")).resolve("kept"));
        Path root;
        try (ScratchFolder scratch = new LocalScratchFolder(folder)) {
            Path inner = Files.createDirectory(Path.of(scratch.location("inner")));
            Files.createSymbolicLink(inner.resolve("link"), kept.getParent());
            root = inner.getParent();
            assertThat(Files.getPosixFilePermissions(root)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
            assertThatThrownBy(() -> scratch.location("../out")).isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(root).doesNotExist();
        assertThat(kept).exists();
    }

    @Test
    void aBadFolderNamesTheOption() {
        Path gone = folder.resolve("gone");
        assertThatThrownBy(() -> TempFile.create(gone))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContainingAll("gone", "--temp-dir");
        assertThatThrownBy(() -> new LocalScratchFolder(gone)).hasMessageContaining("--temp-dir");
    }
}
