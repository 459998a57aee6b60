package dev.podium.internal.chain;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a task stands.
 *
 * @param failure what a failed task threw
 * @param skippedBecauseOf for a skipped task, the failed task that it depends on, directly or not
 */
public record TaskStatus(
        String name,
        State state,
        @Nullable Throwable failure,
        @Nullable String skippedBecauseOf) {
    /** A task waits, and then either runs, to end as done or failed, or is skipped. */
    public enum State {
        WAITING,
        RUNNING,
        DONE,
        FAILED,
        SKIPPED
    }

    TaskStatus(String name, State state) {
        this(name, state, null, null);
    }

    /** Returns the state in words, such as "running" or "skipped because counts failed". */
    public String describe() {
        return state == State.SKIPPED
                ? "skipped because " + skippedBecauseOf + " failed"
                : state.name().toLowerCase(Locale.ROOT);
    }
}
