package dev.podium.model;

/** Hears how far a run has come. It is called often and from any thread, so it must be quick and thread-safe. */
@FunctionalInterface
public interface Progress {
    /**
     * Reports the state of the current stage.
     *
     * @param stage the stage's name
     * @param done the bytes that it has worked through
     * @param total the bytes that it has in all, or -1 if that is unknown
     */
    void update(String stage, long done, long total);
}
