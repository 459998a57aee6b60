package dev.podium.model;

import java.io.Serializable;

/**
 * A user's own function from a cell's text to a key.
 *
 * <p>It is called from several threads, and maybe only once for each distinct text, so its result must depend on the
 * text alone. The Hadoop engine serialises it, and ships the jar or folder that holds its class to the tasks.
 */
@FunctionalInterface
public interface KeyFunction extends Serializable {
    /** Returns the key for a text in NFC. */
    String apply(String text);
}
