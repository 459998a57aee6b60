package dev.podium.internal.storage;

/** A private folder for intermediate files. */
public interface ScratchFolder extends AutoCloseable {
    /** Returns the path or URI of a file in it. */
    String location(String name);

    /** Removes the folder and all in it. */
    @Override
    void close();
}
