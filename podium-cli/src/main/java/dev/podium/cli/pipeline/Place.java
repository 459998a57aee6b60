package dev.podium.cli.pipeline;

import dev.podium.error.BadQueryException;
import java.nio.file.Path;

/** A line of a pipeline file. */
record Place(Path file, int line) {
    BadQueryException wrong(String problem) {
        return new BadQueryException(file + ", line " + line + ": " + problem);
    }
}
