package dev.podium.cli.options;

import java.util.ArrayList;
import java.util.List;

/** A group of options, as help and the man page list them. A command takes whole sections. */
public enum Section {
    WORDS("Words"),
    GROUPS("What to rank"),
    JOINS("Lookups (each option belongs to the --join before it)"),
    RANKING("How many to keep"),
    OUTPUT("Output"),
    READING("Reading files"),
    RUNNING("Running");

    private final String title;

    Section(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Option> options() {
        List<Option> options = new ArrayList<>();
        for (Option option : Option.values()) {
            if (option.section() == this) {
                options.add(option);
            }
        }
        return options;
    }
}
