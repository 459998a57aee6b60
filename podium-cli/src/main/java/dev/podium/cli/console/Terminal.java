package dev.podium.cli.console;

import dev.podium.Output;
import dev.podium.model.Format;
import java.io.OutputStream;

/**
 * Which standard streams are terminals, and what that terminal can do.
 *
 * @param width its columns
 * @param redraws whether a line can be erased and drawn again
 */
public record Terminal(boolean input, boolean output, boolean error, int width, boolean color, boolean redraws) {
    private static final int USUAL_WIDTH = 80;

    /** Java cannot ask about each stream, so the launcher does, and passes the descriptors and the width. */
    public static Terminal ofProcess() {
        String descriptors = System.getProperty("podium.terminals");
        if (descriptors == null) {
            // With any other console provider, some Java versions have a console even when there is no terminal.
            System.setProperty("jdk.console", "java.base");
            descriptors = hasConsole() ? "01" : "";
        }
        int width = Integer.getInteger("podium.columns", 0);
        String term = System.getenv("TERM");
        String noColor = System.getenv("NO_COLOR");
        boolean capable = term != null && !term.equals("dumb");
        return new Terminal(
                descriptors.contains("0"),
                descriptors.contains("1"),
                descriptors.contains("2"),
                width > 0 ? width : USUAL_WIDTH,
                capable && (noColor == null || noColor.isEmpty()),
                capable);
    }

    /** Returns an output to a stream whose bytes end up on standard output. */
    public Output output(OutputStream stream, Format format) {
        return output ? Output.terminal(stream, format, width, color) : Output.stream(stream, format);
    }

    @SuppressWarnings("SystemConsoleNull") // Null is what the java.base provider gives without a terminal.
    private static boolean hasConsole() {
        return System.console() != null;
    }
}
