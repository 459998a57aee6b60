package dev.podium.internal.engine;

import dev.podium.error.BadQueryException;
import dev.podium.model.Progress;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The resources of a run, which never change its result.
 *
 * @param memory the heap that the run may assume
 * @param properties the {@code -D} settings
 * @param log hears the details that {@code --verbose} shows
 */
public record Settings(
        int threads,
        long memory,
        Path tempDir,
        Map<String, String> properties,
        @Nullable Progress progress,
        @Nullable Consumer<String> log) {
    /** The bytes that are worth a task: of input in a range, and locally of a shuffle too. */
    public static final String SPLIT_BYTES = "podium.split.bytes";

    /** The bytes that one task may hold. */
    public static final String TASK_MEMORY = "podium.task.memory";

    /** {@code auto}, {@code map} or {@code reduce}. */
    public static final String JOIN = "podium.join";

    /** Returns a setting that is a number above 0. */
    public long number(String name, long fallback) {
        String text = properties.get(name);
        if (text == null) {
            return fallback;
        }
        if (!text.matches("0*[1-9][0-9]{0,17}")) {
            throw new BadQueryException("-D " + name + " takes a whole number above 0, not \"" + text + "\".");
        }
        return Long.parseLong(text);
    }

    public void report(String stage, long done, long total) {
        if (progress != null) {
            progress.update(stage, done, total);
        }
    }

    public void say(String detail) {
        if (log != null) {
            log.accept(detail);
        }
    }
}
