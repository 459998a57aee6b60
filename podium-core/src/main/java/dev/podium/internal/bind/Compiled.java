package dev.podium.internal.bind;

import dev.podium.internal.flow.Flow;
import dev.podium.internal.write.Heading;
import java.util.List;

/**
 * A flow, and what it takes to show its result.
 *
 * @param shareColumn the index of the share column, or -1
 * @param numberLabels what notes call each column of numbers whose missing values they count
 * @param noun what is ranked: word, line, group or row
 */
public record Compiled(Flow flow, Heading heading, int shareColumn, List<String> numberLabels, String noun) {}
