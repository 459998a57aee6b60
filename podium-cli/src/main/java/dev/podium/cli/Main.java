package dev.podium.cli;

import dev.podium.Output;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.cli.console.Console;
import dev.podium.cli.manual.Help;
import dev.podium.cli.manual.Version;
import dev.podium.cli.options.Call;
import dev.podium.cli.options.Command;
import dev.podium.cli.options.Destination;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Queries;
import dev.podium.cli.options.Resources;
import dev.podium.cli.pipeline.PipelineRun;
import dev.podium.error.BadQueryException;
import dev.podium.error.CancelledException;
import java.util.List;

/** The entry point. It needs nothing from the launcher, so {@code hadoop jar} can start it too. */
public final class Main {
    static final int DONE = 0;
    private static final int FAILED = 1;
    private static final int WRONG_CALL = 2;
    private static final int INTERRUPTED = 130;

    private Main() {}

    public static void main(String[] args) {
        Interruption interruption = Interruption.ofCurrentThread();
        int status = FAILED;
        try {
            status = run(List.of(args), Console.ofProcess());
        } finally {
            interruption.exit(status);
        }
    }

    /** Runs one command line, and returns its exit status. */
    static int run(List<String> words, Console console) {
        try {
            return dispatch(Call.parse(words), console);
        } catch (RuntimeException | Error failure) {
            if (failure instanceof CancelledException || Thread.currentThread().isInterrupted()) {
                return INTERRUPTED;
            }
            if (console.closedByReader()) {
                return DONE;
            }
            console.messages().error("", failure);
            return failure instanceof BadQueryException ? WRONG_CALL : FAILED;
        } finally {
            console.messages().endProgress();
        }
    }

    private static int dispatch(Call call, Console console) {
        console.messages().setLevel(call.has(Option.QUIET), call.has(Option.VERBOSE));
        Command command = call.command();
        if (call.has(Option.HELP)) {
            console.print(command == null ? Help.overview() : Help.of(command));
        } else if (call.has(Option.VERSION)) {
            console.print("podium " + Version.number());
        } else if (command == Command.RUN) {
            return PipelineRun.run(call, console) ? DONE : FAILED;
        } else {
            rank(call, console);
        }
        return DONE;
    }

    private static void rank(Call call, Console console) {
        Query query = new Queries(console.in()).of(call);
        Destination destination = Destination.of(call, console.terminal().output());
        Podium podium = console.watch(Resources.engine(call), "");
        if (console.terminal().input() && call.sources().contains(Call.STANDARD_STREAM)) {
            podium.check(query);
            console.hintAtKeyboardInput();
        }
        if (call.has(Option.EXPLAIN)) {
            console.print(podium.explain(query));
            return;
        }
        Output output = destination.file() == null
                ? console.terminal().output(console.out(), destination.format())
                : Output.file(destination.file(), destination.format());
        for (String note : podium.write(query, output)) {
            console.messages().note(note);
        }
    }
}
