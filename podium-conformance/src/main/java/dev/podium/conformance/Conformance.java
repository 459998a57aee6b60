package dev.podium.conformance;

import dev.podium.Podium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** What all suites share: an engine, a folder for inputs, and the check that no run leaves a temporary file. */
@SuppressWarnings("NullAway.Init") // JUnit sets the folders.
public abstract class Conformance {
    @TempDir
    protected Path folder;

    @TempDir
    protected Path temporary;

    /** Returns the engine to test. */
    protected abstract Podium podium();

    final Podium engine() {
        return podium().tempDir(temporary);
    }

    @AfterEach
    final void noTemporaryFileIsLeft() throws IOException {
        try (Stream<Path> left = Files.list(temporary)) {
            Assertions.assertThat(left).isEmpty();
        }
    }
}
