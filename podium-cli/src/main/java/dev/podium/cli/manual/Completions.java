package dev.podium.cli.manual;

import dev.podium.cli.options.Command;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the completion scripts for bash and zsh. */
final class Completions {
    private Completions() {}

    static String bash() {
        StringBuilder values = new StringBuilder();
        StringBuilder names = new StringBuilder();
        for (Command command : Command.values()) {
            List<String> all = new ArrayList<>();
            for (Option option : command.options()) {
                all.addAll(option.names());
                if (!option.choices().isEmpty()) {
                    values.append("    '" + command.word() + " " + option.flag() + "') offers='"
                            + String.join(" ", option.choices()) + "' ;;\n");
                }
            }
            names.append(
                    "    " + command.word() + "\\ *) [[ $word == -* ]] && offers='" + String.join(" ", all) + "' ;;\n");
        }
        List<String> commands = Stream.of(Command.values()).map(Command::word).toList();
        return """
                # bash completion for podium. With nothing to offer, bash completes file names.
                _podium() {
                  local word=${COMP_WORDS[COMP_CWORD]} command= offers= earlier
                  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                    case $earlier in %s) command=$earlier; break ;; esac
                  done
                  case "$command ${COMP_WORDS[COMP_CWORD-1]}" in
                %s%s    *) offers='%s --help --version' ;;
                  esac
                  COMPREPLY=($(compgen -W "$offers" -- "$word"))
                }
                complete -o default -F _podium podium
                """.formatted(String.join("|", commands), values, names, String.join(" ", commands));
    }

    static String zsh() {
        StringBuilder commands = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        for (Command command : Command.values()) {
            commands.append(' ').append(quoted(command.word() + ":" + command.summary()));
            cases.append("  ").append(command.word()).append(") _arguments -S \\\n");
            for (Option option : command.options()) {
                for (String name : option.names()) {
                    cases.append("    ")
                            .append(quoted(zshSpecification(option, name)))
                            .append(" \\\n");
                }
            }
            cases.append("    '*:file:_files' ;;\n");
        }
        return """
                #compdef podium
                if (( CURRENT == 2 )); then
                  local -a subcommands=(%s )
                  _describe command subcommands
                  return
                fi
                shift words
                (( CURRENT-- ))
                case $words[1] in
                %sesac
                """.formatted(commands, cases);
    }

    private static String zshSpecification(Option option, String name) {
        String firstSentence = option.description().split("\\.( |$)", -1)[0];
        boolean repeats = option.repeatable() || option.section() == Section.JOINS;
        String flag = (repeats ? "*" : "") + name + "[" + firstSentence.replaceAll("[\\[\\]:\\\\]", "\\\\$0") + "]";
        String action = switch (option.label()) {
            case "FILE" -> "_files";
            case "DIR" -> "_files -/";
            default -> option.choices().isEmpty() ? " " : "(" + String.join(" ", option.choices()) + ")";
        };
        return option.takesValue() ? flag + ":" + option.label() + ":" + action : flag;
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
