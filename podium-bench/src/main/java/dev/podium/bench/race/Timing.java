package dev.podium.bench.race;

import java.util.List;

/**
 * What a process took, or the summary of several runs.
 *
 * @param peakBytes the most resident memory
 * @param messages what it wrote to standard error
 */
public record Timing(double seconds, long peakBytes, String messages) {
    /** Returns the median time and the highest peak. */
    static Timing summary(List<Timing> runs) {
        double[] seconds = runs.stream().mapToDouble(Timing::seconds).sorted().toArray();
        double median = (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2;
        return new Timing(
                median, runs.stream().mapToLong(Timing::peakBytes).max().orElseThrow(), runs.get(0).messages);
    }
}
