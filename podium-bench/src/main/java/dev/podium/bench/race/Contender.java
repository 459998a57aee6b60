package dev.podium.bench.race;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tool in a race.
 *
 * @param commands ways to get the answer; the first round tries each, and the fastest goes on
 * @param piped a file that reaches the command through a pipe
 * @param once whether the first round is all that it runs, because it is very slow
 */
public record Contender(
        String name,
        Check check,
        List<List<String>> commands,
        @Nullable String piped,
        boolean once) {
    /** A contender with one command. */
    public static Contender of(String name, Check check, List<String> command) {
        return new Contender(name, check, List.of(command), null, false);
    }

    /** Returns the same with a file on standard input, if one is named. */
    public Contender fedBy(@Nullable String file) {
        return new Contender(name, check, commands, file, once);
    }

    /** Returns the same, to be run once. */
    public Contender runOnce() {
        return new Contender(name, check, commands, piped, true);
    }
}
