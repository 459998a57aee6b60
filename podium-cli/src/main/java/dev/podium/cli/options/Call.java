package dev.podium.cli.options;

import dev.podium.error.BadQueryException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed command line.
 *
 * @param command the subcommand, which only a call for help or for the version can lack
 * @param operands the inputs, or the pipeline file
 * @param arguments the options, in the order given
 */
public record Call(@Nullable Command command, List<String> operands, List<Argument> arguments) {
    /** The operand that stands for standard input or output. */
    public static final String STANDARD_STREAM = "-";

    /** Parses the words after {@code podium}. Options may come before the subcommand too. */
    public static Call parse(List<String> words) {
        List<String> rest = new ArrayList<>(words);
        int at = 0;
        while (at < rest.size() && rest.get(at).startsWith("-")) {
            Option option = Option.named(rest.get(at));
            at += option != null && option.takesValue() ? 2 : 1;
        }
        if (at < rest.size() && rest.get(at).equals("help")) {
            rest.set(at, Option.HELP.flag());
            return parse(rest);
        }
        Command command = at < rest.size() ? Command.named(rest.remove(at)) : null;
        Call call = OptionParser.parse(command, rest);
        if (!call.has(Option.HELP) && !call.has(Option.VERSION)) {
            call.check();
        }
        return call;
    }

    public boolean has(Option option) {
        return find(option) != null;
    }

    public @Nullable Argument find(Option option) {
        for (Argument argument : arguments) {
            if (argument.option() == option) {
                return argument;
            }
        }
        return null;
    }

    /** Returns what is ranked: the operands, or standard input if there are none. */
    public List<String> inputs() {
        return operands.isEmpty() ? List.of(STANDARD_STREAM) : operands;
    }

    /** Returns the inputs and then the lookups. */
    public List<String> sources() {
        List<String> sources = new ArrayList<>(inputs());
        for (Argument argument : arguments) {
            if (argument.option() == Option.JOIN) {
                sources.add(argument.text());
            }
        }
        return sources;
    }

    private void check() {
        if (command == null) {
            throw new BadQueryException("A command is missing: words, top or run. See podium --help.");
        }
        if (command == Command.RUN && operands.size() != 1) {
            throw new BadQueryException("podium run takes one pipeline file, as in: podium run pipeline.yaml");
        }
        if (operands.contains("")) {
            throw new BadQueryException("An empty argument was given where a file's name should be.");
        }
        if (Collections.frequency(sources(), STANDARD_STREAM) > 1) {
            throw new BadQueryException("Standard input can be read only once. Give the other inputs as files.");
        }
        Set<Option> seen = new HashSet<>();
        for (Argument argument : arguments) {
            check(argument, seen);
        }
    }

    private static void check(Argument argument, Set<Option> seen) {
        Option option = argument.option();
        if (option == Option.JOIN) {
            seen.removeAll(Section.JOINS.options());
        } else if (option.section() == Section.JOINS && !seen.contains(Option.JOIN)) {
            throw new BadQueryException(option.flag() + " must come after the --join that it belongs to.");
        }
        if (!seen.add(option) && option.takesValue() && !option.repeatable()) {
            throw new BadQueryException(option.flag() + " is given twice, but takes only one value.");
        }
        if (option.takesValue() && argument.text().isEmpty() && option != Option.MISSING) {
            throw argument.wrong(option.label(), "");
        }
        refuseBoth(Option.LIMIT, Option.ALL, seen);
        refuseBoth(Option.QUIET, Option.VERBOSE, seen);
        refuseBoth(Option.HEADER, Option.NO_HEADER, seen);
        refuseBoth(Option.HEADER_ROW, Option.NO_HEADER, seen);
        refuseBoth(Option.JOIN_HEADER, Option.JOIN_NO_HEADER, seen);
    }

    private static void refuseBoth(Option one, Option other, Set<Option> seen) {
        if (seen.contains(one) && seen.contains(other)) {
            throw new BadQueryException(String.join("/", one.names()) + " and " + String.join("/", other.names())
                    + " exclude each other. Give one of them.");
        }
    }
}
