package dev.podium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.cli.console.Console;
import dev.podium.cli.console.Messages;
import dev.podium.cli.console.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;

/** What a command printed, and how it ended. */
record Outcome(int status, String out, String err) {
    /** Runs a command line in this JVM, with no terminal. */
    static Outcome of(String input, String... words) {
        return on(new Terminal(false, false, false, 80, false, false), input, words);
    }

    static Outcome on(Terminal terminal, String input, String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status = Main.run(List.of(words), new Console(terminal, in, out, new Messages(err, terminal.width())));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Returns standard output, given that the command succeeded. */
    String result() {
        assertThat(status).as(err).isZero();
        return out;
    }

    /** Checks for this status, no result, and a one-line error that holds all the parts. */
    void assertRefused(int expectedStatus, String... parts) {
        assertThat(err).startsWith("podium: ").contains(parts).hasLineCount(1);
        assertThat(status).as(err).isEqualTo(expectedStatus);
        assertThat(out).isEmpty();
    }
}
