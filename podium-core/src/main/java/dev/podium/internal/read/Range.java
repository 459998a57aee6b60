package dev.podium.internal.read;

import java.io.Serializable;

/**
 * A part of a file's text.
 *
 * @param to -1 for all of a file that is not seekable
 * @param exact whether both ends are known to be record boundaries
 */
public record Range(int file, long from, long to, boolean exact) implements Serializable {}
