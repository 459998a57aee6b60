package dev.podium.cli.options;

import dev.podium.error.BadQueryException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts words into options and operands, in the GNU manner. Loading a parsing library would slow every start. */
final class OptionParser {
    private final @Nullable Command command;
    private final List<Option> options;
    private final Deque<String> rest;

    private OptionParser(@Nullable Command command, List<String> words) {
        this.command = command;
        options = command == null ? Section.RUNNING.options() : command.options();
        rest = new ArrayDeque<>();
        for (String word : words) {
            rest.add(word);
        }
    }

    static Call parse(@Nullable Command command, List<String> words) {
        return new OptionParser(command, words).call();
    }

    private Call call() {
        List<String> operands = new ArrayList<>();
        List<Argument> arguments = new ArrayList<>();
        while (!rest.isEmpty()) {
            String word = rest.pop();
            if (word.equals("--")) {
                operands.addAll(rest);
                break;
            } else if (word.length() > 1 && word.startsWith("-")) {
                arguments.add(argument(word));
            } else {
                operands.add(word);
            }
        }
        return new Call(command, List.copyOf(operands), List.copyOf(arguments));
    }

    private Argument argument(String word) {
        String name = word.split("=", -1)[0];
        Option option = find(name.startsWith("--") ? name : word.substring(0, 2));
        if (option == null) {
            throw new BadQueryException(unknown(name));
        }
        String attached = word.substring(name.startsWith("--") ? name.length() : 2);
        if (option.takesValue()) {
            return new Argument(
                    option, attached.isEmpty() ? value(option) : attached.substring(attached.startsWith("=") ? 1 : 0));
        }
        if (attached.startsWith("=")) {
            throw new BadQueryException(option.flag() + " takes no value.");
        }
        if (!attached.isEmpty()) {
            rest.push("-" + attached);
        }
        return new Argument(option, "");
    }

    private String value(Option option) {
        if (rest.isEmpty() || find(rest.getFirst()) != null) {
            throw new BadQueryException(option.flag() + " needs a value: " + option.synopsis() + ".");
        }
        return rest.pop();
    }

    private @Nullable Option find(String name) {
        for (Option option : options) {
            if (option.names().contains(name)) {
                return option;
            }
        }
        return null;
    }

    private String unknown(String name) {
        Option known = Option.named(name);
        for (Command other : Command.values()) {
            if (known != null && other.sections().contains(known.section())) {
                return name + " is an option of podium " + other.word()
                        + (command == null ? "." : ", not of podium " + command.word() + ".");
            }
        }
        List<String> names = new ArrayList<>();
        for (Option option : options) {
            names.addAll(option.names());
        }
        return "There is no option " + name + "." + Spelling.suggestion(name, names) + " See podium "
                + (command == null ? "" : command.word() + " ") + "--help.";
    }
}
