package dev.podium.error;

/** An input holds something that cannot be read, or that can be read in two ways. */
public final class BadDataException extends PodiumException {
    private final String file;
    private final long line;
    private final String problem;

    /** A fault of the file as a whole. */
    public BadDataException(String file, String problem) {
        this(file, 0, problem);
    }

    public BadDataException(String file, long line, String problem) {
        super(file + (line > 0 ? ", line " + line : "") + ": " + problem, null);
        this.file = file;
        this.line = line;
        this.problem = problem;
    }

    /** Returns the cause and remedy, without the place. */
    public String problem() {
        return problem;
    }

    /** Returns the input's name, as it was given. */
    public String file() {
        return file;
    }

    /** Returns the line, counted from 1 at the file's start, or 0 if the fault has no line. */
    public long line() {
        return line;
    }
}
