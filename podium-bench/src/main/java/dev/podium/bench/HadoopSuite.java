package dev.podium.bench;

import dev.podium.bench.baseline.Baseline;
import dev.podium.bench.data.Dataset;
import dev.podium.bench.race.Check;
import dev.podium.bench.race.Contender;
import dev.podium.bench.race.Timing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times the Hadoop engine on the LocalJobRunner, against the local engine and against plain chains of jobs. */
final class HadoopSuite {
    private static final double LEAD = 5;
    private static final Pattern SHUFFLED = Pattern.compile("shuffled bytes: (\\d+)");

    private final Arena arena;

    HadoopSuite(Arena arena) {
        this.arena = arena;
    }

    void run() throws IOException, InterruptedException {
        Table engines =
                new Table(arena.out, "Hadoop engine", "workload", "local engine", "Hadoop engine", "shuffled", "RSS");
        for (Workload workload : arena.borrowed("hadoop")) {
            arena.race(
                            "hadoop:" + workload.name(),
                            workload.input(),
                            arena.podium("local engine", workload.arguments()),
                            onHadoop(workload.arguments()))
                    .ifPresent(timings -> engines.row(
                            workload.title(),
                            Table.seconds(timings.get(0).seconds()),
                            Table.seconds(timings.get(1).seconds()),
                            shuffled(timings.get(1)),
                            Table.megabytes(timings.get(1).peakBytes())));
        }
        Table chains = new Table(
                arena.out,
                "Hadoop engine against a plain chain (one run of that)",
                "job",
                "Podium",
                "plain chain",
                "lead",
                "target",
                "Podium shuffled",
                "plain chain shuffled");
        againstPlainChain(
                chains,
                Dataset.RATINGS,
                arena.catalog.named("films").arguments(),
                Check.ROWS,
                List.of("films", "ratings.csv", "movies.csv"));
        againstPlainChain(
                chains,
                Dataset.WORDS,
                List.of(
                        "words",
                        "words.txt",
                        "--tokens",
                        "whitespace",
                        "--keep-case",
                        "--all",
                        "--per",
                        "initial",
                        "--format",
                        "grouped"),
                Check.BYTES,
                List.of("words", "words.txt"));
    }

    private void againstPlainChain(Table table, Dataset input, List<String> arguments, Check check, List<String> chain)
            throws IOException, InterruptedException {
        String job = chain.get(0);
        if (arena.wants("hadoop", "plain-" + job)) {
            Contender plain = Contender.of("plain chain", check, arena.tools.java(Baseline.class, chain))
                    .runOnce();
            arena.race("hadoop:plain-" + job, input, onHadoop(arguments), plain).ifPresent(timings -> {
                double lead = timings.get(1).seconds() / timings.get(0).seconds();
                table.row(
                        job,
                        Table.seconds(timings.get(0).seconds()),
                        Table.seconds(timings.get(1).seconds()),
                        Table.ratio(lead),
                        Table.atLeast(LEAD, lead),
                        shuffled(timings.get(0)),
                        shuffled(timings.get(1)));
            });
        }
    }

    /** Without HADOOP_CONF_DIR, so that the jobs stay on this machine. */
    private Contender onHadoop(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("env", "-u", "HADOOP_CONF_DIR"));
        command.addAll(arena.tools.podium(arguments, "--engine", "hadoop", "--verbose"));
        return Contender.of("Hadoop engine", Check.BYTES, command);
    }

    private static String shuffled(Timing timing) {
        Matcher line = SHUFFLED.matcher(timing.messages());
        return line.find() ? Table.megabytes(Long.parseLong(line.group(1))) : "not reported";
    }
}
