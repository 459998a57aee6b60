package dev.podium.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.error.PodiumException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HexFormat;

/** Standard error: errors, notes, and below them the progress line. It is safe to use from any thread. */
public final class Messages {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream err;
    private final int width;
    private volatile boolean quiet;
    private volatile boolean verbose;
    private boolean progressShown;
    private boolean progressEnded;

    public Messages(OutputStream err, int width) {
        this.err = new PrintStream(err, true, UTF_8);
        this.width = width;
    }

    public void setLevel(boolean quiet, boolean verbose) {
        this.quiet = quiet;
        this.verbose = verbose;
    }

    boolean quiet() {
        return quiet;
    }

    boolean verbose() {
        return verbose;
    }

    public void note(String note) {
        if (!quiet) {
            line(note);
        }
    }

    /** Says what went wrong, after {@code place}, which may be empty. */
    public synchronized void error(String place, Throwable failure) {
        line("podium: " + place + describe(failure));
        if (verbose) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            trace.toString().lines().forEach(frame -> line(frame.replace("\t", "    ")));
        }
    }

    synchronized void line(String text) {
        eraseProgress();
        err.print(escaped(text) + "\n");
    }

    synchronized void showProgress(String text) {
        if (!progressEnded) {
            // A line that wraps cannot be erased. No character is wider than two cells.
            StringBuilder shown = new StringBuilder(ERASE_LINE);
            int cells = 0;
            for (int character : escaped(text).codePoints().toArray()) {
                cells += character < 0x80 ? 1 : 2;
                if (cells < width) {
                    shown.appendCodePoint(character);
                }
            }
            err.print(shown);
            progressShown = true;
        }
    }

    /** Takes the progress line away for good, to make room for results or for the shell's prompt. */
    public synchronized void endProgress() {
        eraseProgress();
        progressEnded = true;
    }

    /** Keeps data that is quoted in a message from moving the cursor, changing colours or reordering the line. */
    static String escaped(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int named = "\t\n\r".indexOf(c);
            if (named >= 0) {
                shown.append('\\').append("tnr".charAt(named));
            } else if (Character.isISOControl(c)) {
                shown.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            } else if ((c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                shown.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    private void eraseProgress() {
        if (progressShown) {
            err.print(ERASE_LINE);
            progressShown = false;
        }
    }

    private String describe(Throwable failure) {
        if (failure instanceof PodiumException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "Out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB. Allow more with --memory, or use fewer --threads.";
        }
        return "Internal error: " + failure + (verbose ? "" : ". Run again with --verbose for a stack trace.");
    }
}
