package dev.podium.internal.scan;

/** Where faults in the input are reported. */
public interface Faults {
    /** How bad a fault is, the mildest first. */
    enum Severity {
        /** One row is bad, and {@code --skip-bad-rows} leaves it out. */
        ROW,
        /** The run stops, whatever the options. */
        FATAL,
        /** A range ended inside a record, so the guessed start of the next one is wrong. */
        MISALIGNED
    }

    /** Reports a fault of the record that starts at {@code offset} in the text of a file. */
    void report(int file, long offset, Severity severity, String problem);
}
