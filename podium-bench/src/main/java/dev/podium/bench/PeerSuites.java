package dev.podium.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.bench.race.Check;
import dev.podium.bench.race.Contender;
import dev.podium.bench.race.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;

/** Races Podium against DuckDB and Polars. */
final class PeerSuites {
    static final List<String> NAMES = List.of("main", "features", "formats", "startup");
    private static final List<String> TITLES =
            List.of("Main workloads", "Features", "Compressed and JSON input", "Start-up, against Polars");
    /** Runs of a tenth of a second vary more, and cost little. */
    private static final int STARTUP_ROUNDS_PER_RUN = 5;

    private final Arena arena;
    private final List<Chart.Group> charted = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    PeerSuites(Arena arena) {
        this.arena = arena;
    }

    void run() throws IOException, InterruptedException {
        if (arena.catalog.workloads().stream().anyMatch(this::wanted)) {
            arena.out.println("- DuckDB " + Tools.firstLine(arena.tools.duckdb("SELECT version()")) + ", Polars "
                    + Tools.firstLine(arena.tools.python("import polars; print(polars.__version__)")));
        }
        for (String suite : NAMES) {
            Table table = new Table(
                    arena.out,
                    TITLES.get(NAMES.indexOf(suite)),
                    "workload",
                    "input",
                    "`wc -l`",
                    "Podium",
                    "DuckDB",
                    "Polars",
                    "lead",
                    "target",
                    "Podium RSS",
                    "DuckDB RSS",
                    "Polars RSS");
            for (Workload workload : arena.catalog.suite(suite)) {
                if (wanted(workload)) {
                    race(workload, table);
                }
            }
            notes.forEach(note -> arena.out.println("\n" + note));
            notes.clear();
        }
        if (arena.options.chart != null && !charted.isEmpty()) {
            Files.writeString(arena.options.chart, Chart.svg(charted), UTF_8);
        }
    }

    private boolean wanted(Workload workload) {
        return arena.wants(workload.suite(), workload.name()) || arena.options.only.contains(workload.name());
    }

    private void race(Workload workload, Table table) throws IOException, InterruptedException {
        boolean startup = workload.suite().equals("startup");
        Path folder = startup ? arena.options.movielens : arena.folder(workload.input());
        if (folder == null) {
            notes.add("Start-up was not timed: it needs `--movielens`.");
            return;
        }
        int rounds = arena.options.runs * (startup ? STARTUP_ROUNDS_PER_RUN : 1);
        Path input = folder.resolve(workload.input().file());
        Optional<List<Timing>> timings =
                arena.race(workload.name(), folder, rounds, contenders(workload, Files.isDirectory(input)));
        if (timings.isPresent()) {
            report(workload, PathUtils.sizeOf(input), timings.get(), table);
        }
    }

    private List<Contender> contenders(Workload workload, boolean manyFiles) {
        String counted = workload.input().file() + (manyFiles ? "/*" : "");
        List<Contender> contenders = new ArrayList<>(List.of(
                arena.podium("Podium", workload.arguments()),
                peer("DuckDB", arena.catalog.duckdbScripts(workload), arena.tools::duckdb),
                peer("Polars", arena.catalog.polarsPrograms(workload), arena.tools::python),
                Contender.of(
                        "wc -l",
                        Check.NONE,
                        List.of("sh", "-c", "wc -l " + (workload.piped() == null ? counted : "")))));
        if (workload.shell() != null) {
            // Puts the output of uniq -c into the shape of the other answers.
            String reshaped = workload.shell() + " | awk 'NR <= 10 { print $2 \"\\t\" $1 }'";
            contenders.add(Contender.of("sort", Check.ROWS, List.of("sh", "-c", "export LC_ALL=C; " + reshaped))
                    .runOnce());
        }
        return contenders.stream()
                .map(contender -> contender.fedBy(workload.piped()))
                .toList();
    }

    private static Contender peer(String name, List<String> programs, Function<String, List<String>> command) {
        return new Contender(name, Check.ROWS, programs.stream().map(command).toList(), null, false);
    }

    private void report(Workload workload, long inputBytes, List<Timing> timings, Table table) {
        Timing podium = timings.get(0);
        Timing duckdb = timings.get(1);
        Timing polars = timings.get(2);
        double rival =
                workload.suite().equals("startup") ? polars.seconds() : Math.min(duckdb.seconds(), polars.seconds());
        double lead = rival / podium.seconds();
        String memory = Table.megabytes(podium.peakBytes());
        if (workload.suite().equals("main")) {
            memory = Table.verdict(memory, podium.peakBytes() <= duckdb.peakBytes());
            charted.add(new Chart.Group(workload.title(), podium.seconds(), duckdb.seconds(), polars.seconds()));
        }
        table.row(
                workload.title(),
                Table.megabytes(inputBytes),
                Table.seconds(timings.get(3).seconds()),
                Table.seconds(podium.seconds()),
                Table.seconds(duckdb.seconds()),
                Table.seconds(polars.seconds()),
                Table.ratio(lead),
                Table.atLeast(workload.target(), lead),
                memory,
                Table.megabytes(duckdb.peakBytes()),
                Table.megabytes(polars.peakBytes()));
        if (workload.shell() != null) {
            double shell = timings.get(4).seconds();
            notes.add("`" + workload.shell() + "` under `LC_ALL=C` took " + Table.seconds(shell) + " in one run, "
                    + Table.ratio(shell / podium.seconds()) + " Podium's time.");
        }
    }
}
