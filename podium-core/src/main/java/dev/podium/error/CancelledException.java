package dev.podium.error;

/** The calling thread was interrupted. Its interrupt flag is still set, and no output file was changed. */
public final class CancelledException extends PodiumException {
    public CancelledException() {
        super("Interrupted.", null);
    }
}
