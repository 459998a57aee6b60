package dev.podium.bench;

import dev.podium.bench.data.Dataset;
import dev.podium.bench.race.Check;
import dev.podium.bench.race.Contender;
import dev.podium.bench.race.Race;
import dev.podium.bench.race.RaceException;
import dev.podium.bench.race.Timing;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the suites of one run share: its settings, its data, and the list of what failed. */
final class Arena {
    final Tools tools;
    final Catalog catalog;
    final Options options;
    final PrintStream out;
    final List<String> failures = new ArrayList<>();
    private final PrintStream log;

    Arena(Options options, Catalog catalog, PrintStream out, PrintStream log) {
        this.tools = new Tools(options.launcher, options.tools);
        this.catalog = catalog;
        this.options = options;
        this.out = out;
        this.log = log;
    }

    /** Says whether a workload is to run in a suite: the whole suite was asked for, or {@code suite:name} was. */
    boolean wants(String suite, String name) {
        return options.only.isEmpty() || options.only.contains(suite) || options.only.contains(suite + ":" + name);
    }

    /** Returns the main workloads that are to run in a suite that borrows them. */
    List<Workload> borrowed(String suite) {
        return catalog.suite("main").stream()
                .filter(workload -> wants(suite, workload.name()))
                .toList();
    }

    Path folder(Dataset dataset) throws IOException {
        return dataset.in(options.data.toAbsolutePath(), options.seed, options.size);
    }

    /** Returns the contenders' timings, or nothing after a failure, which is noted and fails the run at its end. */
    Optional<List<Timing>> race(String name, Path folder, int rounds, List<Contender> contenders)
            throws IOException, InterruptedException {
        log.println(name + ", in " + folder + ": "
                + String.join(" ", contenders.get(0).commands().get(0)));
        Path outputs = Files.createTempDirectory(Files.createDirectories(options.data.toAbsolutePath()), "answers-");
        try {
            return Optional.of(new Race(folder, outputs, log).run(contenders, rounds));
        } catch (RaceException e) {
            log.println("  FAILED: " + e.getMessage());
            failures.add(name);
            return Optional.empty();
        }
    }

    Optional<List<Timing>> race(String name, Dataset input, Contender... contenders)
            throws IOException, InterruptedException {
        return race(name, folder(input), options.runs, List.of(contenders));
    }

    Contender podium(String name, List<String> arguments, String... more) {
        return Contender.of(name, Check.BYTES, tools.podium(arguments, more));
    }
}
