package dev.podium.cli.options;

import dev.podium.error.BadQueryException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Sorts words into options and operands. To start quickly, it builds picocli's model for one command, by hand. */
final class OptionParser {
    private OptionParser() {}

    static Call parse(@Nullable Command command, List<String> words) {
        System.setProperty("picocli.converters.excludes", ".*");
        List<Argument> arguments = new ArrayList<>();
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        for (Option option : command == null ? Section.RUNNING.options() : command.options()) {
            spec.addOption(OptionSpec.builder(option.names().toArray(new String[0]))
                    .type(option.takesValue() ? String.class : boolean.class)
                    .arity(option.takesValue() ? "1" : "0")
                    .hasInitialValue(false)
                    .setter(new Recorder(option, arguments))
                    .userObject(option)
                    .build());
        }
        PositionalParamSpec operands =
                PositionalParamSpec.builder().arity("0..*").type(String[].class).build();
        spec.addPositional(operands);
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        try {
            new CommandLine(spec).parseArgs(words.toArray(new String[0]));
        } catch (ParameterException e) {
            throw new BadQueryException(reword(e, command));
        }
        return new Call(command, List.copyOf(operands.originalStringValues()), List.copyOf(arguments));
    }

    private static String reword(ParameterException problem, @Nullable Command command) {
        if (problem instanceof UnmatchedArgumentException unmatched) {
            return unknown(unmatched.getUnmatched().get(0).split("=", -1)[0], command);
        }
        if (problem instanceof MissingParameterException missing
                && missing.getMissing().get(0).userObject() instanceof Option option) {
            return option.flag() + " needs a value: " + option.synopsis() + ".";
        }
        return problem.getMessage() + ".";
    }

    private static String unknown(String name, @Nullable Command command) {
        Option known = Option.named(name);
        for (Command other : Command.values()) {
            if (known != null && other.sections().contains(known.section())) {
                return name + " is an option of podium " + other.word()
                        + (command == null ? "." : ", not of podium " + command.word() + ".");
            }
        }
        List<String> names = new ArrayList<>();
        for (Option option : command == null ? Section.RUNNING.options() : command.options()) {
            names.addAll(option.names());
        }
        return "There is no option " + name + "." + Spelling.suggestion(name, names) + " See podium "
                + (command == null ? "" : command.word() + " ") + "--help.";
    }

    /** Keeps options in the order given, which ties each option of a lookup to its --join. */
    private record Recorder(Option option, List<Argument> arguments) implements ISetter {
        @Override
        public <T> T set(T value) {
            arguments.add(new Argument(option, value instanceof String text ? text : ""));
            return value;
        }
    }
}
