package dev.podium.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/**
 * Times contenders in turn. A first round, which does not count, warms the page cache and finds each one's fastest
 * command. Every answer of every round is checked against the first contender's first.
 */
public final class Race {
    private final Path input;
    private final Path outputs;
    private final Path reference;
    private final PrintStream log;

    /** Commands run in {@code input}. What they print goes to {@code outputs}, and stays there after a failure. */
    public Race(Path input, Path outputs, PrintStream log) {
        this.input = input;
        this.outputs = outputs;
        this.reference = outputs.resolve("reference.out");
        this.log = log;
    }

    /** Returns a timing for each contender, in their order. */
    public List<Timing> run(List<Contender> contenders, int rounds)
            throws IOException, InterruptedException, RaceException {
        Files.createDirectories(outputs);
        Files.deleteIfExists(reference);
        List<Trial> fastest = new ArrayList<>();
        List<List<Timing>> timings = new ArrayList<>();
        for (Contender contender : contenders) {
            Trial best = tryCommands(contender);
            fastest.add(best);
            timings.add(new ArrayList<>(contender.once() ? List.of(best.timing) : List.of()));
        }
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < contenders.size(); i++) {
                if (!contenders.get(i).once()) {
                    timings.get(i).add(checkedRun(contenders.get(i), fastest.get(i).command));
                }
            }
        }
        PathUtils.deleteDirectory(outputs);
        return timings.stream().map(Timing::summary).toList();
    }

    private record Trial(List<String> command, Timing timing) {}

    private Trial tryCommands(Contender contender) throws IOException, InterruptedException, RaceException {
        List<Trial> trials = new ArrayList<>();
        for (List<String> command : contender.commands()) {
            Timing timing = checkedRun(contender, command);
            trials.add(new Trial(command, timing));
            log.printf(
                    Locale.ROOT,
                    "  first round: %s, command %d: %.2f s%n",
                    contender.name(),
                    trials.size(),
                    timing.seconds());
        }
        return Collections.min(trials, Comparator.comparingDouble(trial -> trial.timing.seconds()));
    }

    private Timing checkedRun(Contender contender, List<String> command)
            throws IOException, InterruptedException, RaceException {
        Path output = outputs.resolve("latest.out");
        Timing timing = time(contender, command, output);
        if (!Files.exists(reference)) {
            Files.copy(output, reference);
        }
        Optional<String> difference = contender.check().difference(reference, output);
        if (difference.isPresent()) {
            throw new RaceException(
                    contender.name() + " gave another answer: " + difference.get() + ". Both are in " + outputs + ".");
        }
        return timing;
    }

    private Timing time(Contender contender, List<String> command, Path output)
            throws IOException, InterruptedException, RaceException {
        Path errors = outputs.resolve("latest.err");
        Path peak = outputs.resolve("latest.rss");
        // Freeing the pages of a large earlier output would count against this run.
        Files.deleteIfExists(output);
        List<String> measured = new ArrayList<>(List.of("/usr/bin/time", "-f", "%M", "-o", peak.toString()));
        measured.addAll(command);
        List<ProcessBuilder> pipeline = new ArrayList<>();
        if (contender.piped() != null) {
            pipeline.add(new ProcessBuilder("cat", contender.piped()));
        }
        pipeline.add(
                new ProcessBuilder(measured).redirectOutput(output.toFile()).redirectError(errors.toFile()));
        pipeline.get(0).redirectInput(Redirect.from(new File("/dev/null")));
        pipeline.forEach(process -> process.directory(input.toFile()));

        long start = System.nanoTime();
        int status =
                ProcessBuilder.startPipeline(pipeline).get(pipeline.size() - 1).waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;

        String messages = new String(Files.readAllBytes(errors), UTF_8);
        if (status != 0) {
            throw new RaceException(contender.name() + " ended with status " + status + ": " + messages.strip());
        }
        return new Timing(
                seconds, 1024 * Long.parseLong(Files.readString(peak, UTF_8).strip()), messages);
    }
}
