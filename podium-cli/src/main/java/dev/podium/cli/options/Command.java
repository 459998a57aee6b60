package dev.podium.cli.options;

import dev.podium.error.BadQueryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The subcommands. */
public enum Command {
    WORDS("[INPUT...]", "Rank the words of a text."),
    TOP("[INPUT...]", "Rank the lines, rows or groups of a table or log."),
    RUN("PIPELINE.yaml", "Run several words and top steps in dependency order.");

    private final String operands;
    private final String summary;

    Command(String operands, String summary) {
        this.operands = operands;
        this.summary = summary;
    }

    static Command named(String word) {
        List<String> words = new ArrayList<>();
        for (Command command : values()) {
            if (command.word().equals(word)) {
                return command;
            }
            words.add(command.word());
        }
        throw new BadQueryException("There is no command '" + word + "'." + Spelling.suggestion(word, words)
                + " The commands are " + String.join(", ", words) + ".");
    }

    /** Returns the name on the command line. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String synopsis() {
        return "podium " + word() + " " + operands + " [OPTIONS]";
    }

    public String summary() {
        return summary;
    }

    public List<Section> sections() {
        if (this == RUN) {
            return List.of(Section.RUNNING);
        }
        List<Section> sections = new ArrayList<>(List.of(Section.values()));
        sections.removeAll(this == WORDS ? List.of(Section.GROUPS, Section.JOINS) : List.of(Section.WORDS));
        return sections;
    }

    public List<Option> options() {
        List<Option> options = new ArrayList<>();
        for (Section section : sections()) {
            options.addAll(section.options());
        }
        return options;
    }
}
