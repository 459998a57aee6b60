package dev.podium.bench;

import dev.podium.bench.data.Dataset;
import dev.podium.bench.race.Check;
import dev.podium.bench.race.Contender;
import dev.podium.bench.race.Timing;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Races Podium's local engine against itself. Each pair must print the same bytes. */
final class LocalSuites {
    private static final double THREAD_GAIN = 1.7;
    private static final String MEMORY = "128m";
    private static final long MOST_RESIDENT = 256_000_000;
    private static final double MOST_SLOWDOWN = 3;

    private final Arena arena;

    LocalSuites(Arena arena) {
        this.arena = arena;
    }

    void threads() throws IOException, InterruptedException {
        Table table = new Table(
                arena.out,
                "Threads",
                "workload",
                "1 thread",
                "2 threads",
                "gain",
                "target",
                "1 core",
                "gain over that");
        for (Workload workload : arena.borrowed("threads")) {
            arena.race(
                            "threads:" + workload.name(),
                            workload.input(),
                            arena.podium("1 thread", workload.arguments(), "--threads", "1"),
                            arena.podium("2 threads", workload.arguments(), "--threads", "2"),
                            Contender.of(
                                    "1 core",
                                    Check.BYTES,
                                    Tools.onOneCore(arena.tools.podium(workload.arguments(), "--threads", "1"))))
                    .ifPresent(timings -> compare(
                            table,
                            workload,
                            timings,
                            THREAD_GAIN,
                            timings.get(2).seconds(),
                            timings.get(2).seconds() / timings.get(1).seconds()));
        }
    }

    void memory() throws IOException, InterruptedException {
        Table table = new Table(
                arena.out,
                "Bounded memory",
                "distinct keys",
                "default",
                "RSS",
                "`--memory " + MEMORY + "`",
                "RSS",
                "RSS target",
                "slowdown",
                "target");
        long keys = Dataset.distinctKeys(arena.options.size);
        Optional<Timing> once = bounded("keys", Dataset.KEYS, keys, table);
        Optional<Timing> tenfold = bounded("tenfold", Dataset.KEYS_TENFOLD, 10 * keys, table);
        if (once.isPresent() && tenfold.isPresent()) {
            arena.out.println("\nUnder the bound, ten times the input took "
                    + Table.ratio(tenfold.get().seconds() / once.get().seconds()) + " the time.");
        }
    }

    void api() throws IOException, InterruptedException {
        Table table = new Table(
                arena.out,
                "Java API",
                "workload",
                "command line",
                "API",
                "API's lead",
                "target",
                "with `jvm.options`",
                "its lead");
        for (String name : LibraryUser.JOBS) {
            Workload workload = arena.catalog.named(name);
            if (arena.wants("api", name)) {
                arena.race(
                                "api:" + name,
                                workload.input(),
                                arena.podium("command line", workload.arguments()),
                                Contender.of("API", Check.BYTES, arena.tools.java(LibraryUser.class, List.of(name))),
                                Contender.of(
                                        "API with options",
                                        Check.BYTES,
                                        arena.tools.tunedJava(LibraryUser.class, List.of(name))))
                        .ifPresent(timings -> compare(
                                table,
                                workload,
                                timings,
                                1,
                                timings.get(2).seconds(),
                                timings.get(0).seconds() / timings.get(2).seconds()));
            }
        }
    }

    private Optional<Timing> bounded(String name, Dataset input, long keys, Table table)
            throws IOException, InterruptedException {
        if (!arena.wants("memory", name)) {
            return Optional.empty();
        }
        List<String> query = List.of("top", input.file(), "-g", "key", "--by", "sum(amount)", "-k", "1000");
        return arena.race(
                        "memory:" + name,
                        input,
                        arena.podium("default", query),
                        arena.podium("bounded", query, "--memory", MEMORY))
                .map(timings -> {
                    Timing free = timings.get(0);
                    Timing bound = timings.get(1);
                    double slowdown = bound.seconds() / free.seconds();
                    table.row(
                            String.format(Locale.ROOT, "%,d", keys),
                            Table.seconds(free.seconds()),
                            Table.megabytes(free.peakBytes()),
                            Table.seconds(bound.seconds()),
                            Table.megabytes(bound.peakBytes()),
                            Table.verdict(Table.megabytes(MOST_RESIDENT), bound.peakBytes() <= MOST_RESIDENT),
                            Table.ratio(slowdown),
                            input == Dataset.KEYS
                                    ? Table.verdict("at most " + Table.ratio(MOST_SLOWDOWN), slowdown <= MOST_SLOWDOWN)
                                    : "");
                    return bound;
                });
    }

    private static void compare(
            Table table, Workload workload, List<Timing> timings, double target, double third, double thirdRatio) {
        double first = timings.get(0).seconds();
        double second = timings.get(1).seconds();
        table.row(
                workload.title(),
                Table.seconds(first),
                Table.seconds(second),
                Table.ratio(first / second),
                Table.atLeast(target, first / second),
                Table.seconds(third),
                Table.ratio(thirdRatio));
    }
}
