package dev.podium;

import dev.podium.internal.storage.ScratchFolder;

/** A private folder for the results that one query hands to another. With Hadoop it is on the cluster. */
public final class Scratch implements AutoCloseable {
    private final ScratchFolder folder;

    Scratch(ScratchFolder folder) {
        this.folder = folder;
    }

    /** Returns the path or URI of a file in the folder, for {@link Output#file} and {@link Input#result}. */
    public String location(String name) {
        return folder.location(name);
    }

    /** Removes the folder and all in it. */
    @Override
    public void close() {
        folder.close();
    }
}
