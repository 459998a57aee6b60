package dev.podium.internal.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.scan.Faults;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in the input. Faults sort in input order.
 *
 * @param located whether the offset is worth a line number
 * @param clash for a repeated lookup key, where it stood first
 */
public record Fault(
        Position position,
        Faults.Severity severity,
        String problem,
        boolean located,
        @Nullable Position clash) implements Serializable {
    private static final int MAX_QUOTED = 60;

    /** At one place the graver comes first: a wrong guess at a range's start explains the bad row found there. */
    public boolean isBefore(@Nullable Fault other) {
        return other == null
                || position.isBefore(other.position)
                || (!other.position.isBefore(position) && severity.compareTo(other.severity) > 0);
    }

    /** Returns a cell for a message, in quotes and cut short. */
    public static String quote(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, Math.min(to - from, 4 * MAX_QUOTED + 4), UTF_8);
        boolean cut = text.codePointCount(0, text.length()) > MAX_QUOTED;
        return '"' + (cut ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "..." : text) + '"';
    }
}
