package dev.podium.cli.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the man page and the completions for the release archive. The build runs it. */
public final class ManualFiles {
    private ManualFiles() {}

    /** Takes the folder that becomes the archive's {@code share}. */
    public static void main(String[] args) throws IOException {
        Path share = Path.of(args[0]);
        write(share.resolve("man/man1/podium.1"), ManPage.text());
        write(share.resolve("bash-completion/completions/podium"), Completions.bash());
        write(share.resolve("zsh/site-functions/_podium"), Completions.zsh());
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, UTF_8);
    }
}
