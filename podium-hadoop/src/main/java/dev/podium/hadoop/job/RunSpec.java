package dev.podium.hadoop.job;

import dev.podium.internal.flow.Flow;
import java.io.Serializable;
import java.net.URI;
import java.util.Map;

/**
 * What every task of a run reads first.
 *
 * @param files where each scanned file is, by its number
 */
public record RunSpec(Flow flow, Map<Integer, StoredFile> files) implements Serializable {
    /** A file that tasks can open, with the size that it had when it was listed. */
    public record StoredFile(URI uri, long size) implements Serializable {}
}
