package dev.podium.cli.pipeline;

import dev.podium.Output;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.Scratch;
import dev.podium.cli.console.Console;
import dev.podium.cli.options.Call;
import dev.podium.cli.options.Destination;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Resources;
import dev.podium.error.BadQueryException;
import dev.podium.error.RunFailedException;
import dev.podium.internal.chain.DependencyRunner;
import dev.podium.internal.chain.Task;
import dev.podium.internal.chain.TaskStatus;
import dev.podium.model.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** One {@code podium run}. */
public final class PipelineRun {
    /** Each step is parallel in itself, so more side by side would only thin out their threads and memory. */
    private static final int MOST_AT_ONCE = 4;

    private static final long LEAST_MEMORY_OF_A_STEP = 64L << 20;

    private final Call call;
    private final Console console;
    private final Podium podium;
    private final Path directory;
    private final Pipeline pipeline;
    private final int atOnce;

    private PipelineRun(Call call, Console console) {
        this.call = call;
        this.console = console;
        podium = Resources.engine(call);
        Path file = Path.of(call.operands().get(0));
        directory = file.resolveSibling("");
        pipeline = new Pipeline(PipelineFile.read(file));
        int fitInMemory = (int) Math.max(1, Resources.memory(call) / LEAST_MEMORY_OF_A_STEP);
        atOnce = Math.min(MOST_AT_ONCE, Math.min(Resources.threads(call), fitInMemory));
    }

    /** Checks the whole file, then runs or explains it. Returns whether every step succeeded. */
    public static boolean run(Call call, Console console) {
        PipelineRun run = new PipelineRun(call, console);
        run.check();
        if (call.has(Option.EXPLAIN)) {
            run.explain();
            return true;
        }
        return run.runSteps();
    }

    private void check() {
        for (Step step : pipeline.steps()) {
            try {
                Destination.of(step.call(), false);
                engine(step).check(query(step, name -> name));
            } catch (BadQueryException e) {
                throw step.wrong(e.getMessage());
            }
        }
        FileConflicts.check(pipeline, directory);
        if (pipeline.steps().stream().anyMatch(Step::readsStandardInput)) {
            console.hintAtKeyboardInput();
        }
    }

    private void explain() {
        for (Step step : pipeline.inDependencyOrder()) {
            Query query = query(step, name -> name);
            String file = Destination.of(step.call(), false).file();
            String after = step.needs().isEmpty() ? "" : ", after " + String.join(", ", step.needs());
            String to = file != null ? ", to " + file : prints(step) ? ", to standard output" : "";
            String plan = step.needs().isEmpty()
                    ? engine(step).explain(query)
                    : query + "\nIts stages are settled when the results that it reads are there.";
            console.print("step " + step.name() + after + to + "\n" + plan.indent(2));
        }
    }

    private boolean runSteps() {
        try (Scratch results = podium.scratch();
                Scratch printouts = Resources.apply(call, Podium.local()).scratch()) {
            List<Task> tasks = new ArrayList<>();
            for (Step step : pipeline.steps()) {
                tasks.add(new Task(step.name(), step.needs(), () -> runStep(step, results, printouts)));
            }
            List<Step> done = DependencyRunner.run(tasks, atOnce, this::report).stream()
                    .filter(outcome -> outcome.state() == TaskStatus.State.DONE)
                    .map(outcome -> pipeline.step(outcome.name()))
                    .toList();
            try {
                print(done.stream().filter(this::prints).toList(), printouts);
            } catch (RunFailedException e) {
                // A closed pipe must not hide a failed step from the exit status.
                if (!console.closedByReader()) {
                    throw e;
                }
            }
            return done.size() == tasks.size();
        }
    }

    private void runStep(Step step, Scratch results, Scratch printouts) {
        Destination destination = Destination.of(step.call(), console.terminal().output());
        List<Output> outputs = new ArrayList<>();
        if (pipeline.isRead(step)) {
            outputs.add(Output.file(location(results, step), Format.TSV));
        }
        if (destination.file() != null) {
            outputs.add(Output.file(destination.file(), destination.format()));
        }
        try (OutputStream printout = prints(step) ? Files.newOutputStream(Path.of(location(printouts, step))) : null) {
            if (printout != null) {
                outputs.add(console.terminal().output(printout, destination.format()));
            }
            Query query = query(step, name -> location(results, pipeline.step(name)));
            for (String note : engine(step).write(query, outputs.toArray(new Output[0]))) {
                if (!step.call().has(Option.QUIET)) {
                    console.messages().note(step.name() + ": " + note);
                }
            }
        } catch (IOException e) {
            throw new RunFailedException("Cannot keep the result (" + e.getMessage() + "). Try another --temp-dir.", e);
        }
    }

    private void report(TaskStatus status) {
        console.messages().note(status.name() + ": " + status.describe());
        if (status.failure() != null) {
            console.messages().error("step " + status.name() + ": ", status.failure());
        }
    }

    private void print(List<Step> steps, Scratch printouts) {
        for (Step step : steps) {
            if (steps.size() > 1 && console.terminal().output()) {
                console.print("\n" + step.name());
            }
            console.print(Path.of(location(printouts, step)));
        }
    }

    private boolean prints(Step step) {
        return Destination.of(step.call(), false).file() == null
                && (step.call().has(Option.OUTPUT) || !pipeline.isRead(step));
    }

    /** Names files by position, because a file system may not tell apart names that differ in case. */
    private String location(Scratch scratch, Step step) {
        return scratch.location("step-" + pipeline.steps().indexOf(step) + ".tsv");
    }

    private Query query(Step step, UnaryOperator<String> locationOfResult) {
        Query query =
                new StepQueries(console.in(), locationOfResult).of(step.call()).directory(directory);
        return pipeline.isRead(step) && !step.call().has(Option.LIMIT) ? query.all() : query;
    }

    /** While n steps run, each has a company of n or more, so their shares never add up to more than the whole. */
    private Podium engine(Step step) {
        int sharers = Math.min(atOnce, pipeline.company(step));
        Podium share = podium.threads(Resources.threads(call) / sharers).memory(Resources.memory(call) / sharers);
        return console.watch(Resources.apply(step.call(), share), step.name() + ": ");
    }
}
