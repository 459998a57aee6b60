package dev.podium.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.Podium;
import dev.podium.error.RunFailedException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The streams that a command works with. */
public record Console(Terminal terminal, InputStream in, OutputStream out, Messages messages) {
    public static Console ofProcess() {
        Terminal terminal = Terminal.ofProcess();
        Messages messages = new Messages(new FileOutputStream(FileDescriptor.err), terminal.width());
        return new Console(terminal, new StandardInput(), new StandardOutput(messages), messages);
    }

    /** Prints lines of text on standard output. */
    public void print(String text) {
        StringBuilder shown = new StringBuilder();
        for (String line : text.stripTrailing().split("\n", -1)) {
            shown.append(Messages.escaped(line)).append('\n');
        }
        try {
            out.write(shown.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Copies a file to standard output. */
    public void print(Path file) {
        try {
            Files.copy(file, out);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Says whether a write failed because the reader of the pipe, such as {@code head}, has had enough. */
    public boolean closedByReader() {
        return out instanceof StandardOutput standard && standard.closedByReader();
    }

    /** Tells a user who has given no file why nothing seems to happen. */
    public void hintAtKeyboardInput() {
        if (terminal.input()) {
            messages.note("Reading from the keyboard. End with Ctrl-D, or press Ctrl-C and name a file.");
        }
    }

    /** Returns a copy of {@code podium} that reports details and progress here, each after {@code prefix}. */
    public Podium watch(Podium podium, String prefix) {
        if (messages.verbose()) {
            podium = podium.log(detail -> messages.line(prefix + detail));
        }
        if (terminal.error() && terminal.redraws() && !messages.quiet()) {
            podium = podium.progress(new ProgressMeter(prefix, messages));
        }
        return podium;
    }

    private static RunFailedException cannotWrite(IOException cause) {
        return new RunFailedException("Cannot write to standard output: " + cause.getMessage() + ".", cause);
    }
}
