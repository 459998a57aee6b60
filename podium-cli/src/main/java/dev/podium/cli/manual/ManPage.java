package dev.podium.cli.manual;

import dev.podium.cli.options.Command;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Section;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes podium(1) in roff. */
final class ManPage {
    private final StringBuilder page = new StringBuilder();

    private ManPage() {}

    static String text() {
        return new ManPage().write();
    }

    private String write() {
        add(
                ".TH PODIUM 1 \"\" \"Podium " + Version.number() + "\" \"User Commands\"\n.ad l\n.nh\n.SH NAME",
                "podium - " + Help.SUMMARY);
        page.append(".SH SYNOPSIS\n");
        for (Command command : Command.values()) {
            add(".TP\n.B", command.synopsis() + "\n" + command.summary());
        }
        add(".SH DESCRIPTION", Help.INPUTS);
        add(".PP", Help.PIPELINES);
        add(".PP\n.nf", Help.SAMPLE_PIPELINE);
        page.append(".fi\n.SH EXAMPLES\n");
        for (Command command : Command.values()) {
            for (Example example : Example.of(command)) {
                add(".TP", example.purpose());
                add(".nf", example.line());
                page.append(".fi\n");
            }
        }
        page.append(".SH OPTIONS\n");
        for (Section section : Section.values()) {
            addOptions(section);
        }
        add(
                ".SH ENVIRONMENT\n.TP\n.B",
                "JAVA_HOME\nThe Java to run on, version 17 or later. The default is the one on the PATH.");
        add(".TP\n.B", "PODIUM_JAVA_OPTS\nFurther options for the JVM.");
        add(".TP\n.B", "HADOOP_CONF_DIR\nThe settings of the cluster for --engine hadoop.");
        add(".TP\n.B", "NO_COLOR\nUnless empty, turns colour off.");
        add(".SH EXIT STATUS", Help.STATUSES);
        return page.toString();
    }

    private void addOptions(Section section) {
        String commands = Stream.of(Command.values())
                .filter(command -> command.sections().contains(section))
                .map(Command::word)
                .collect(Collectors.joining(", "));
        add(".SS", section.title() + "\nCommands: " + commands + ".");
        for (Option option : section.options()) {
            add(".TP\n.B", option.synopsis() + "\n" + Help.describe(option));
        }
    }

    private void add(String requests, String text) {
        String escaped = text.stripTrailing()
                .replace("\\", "\\e")
                .replace("-", "\\-")
                .replace("'", "\\(aq")
                .replace("~", "\\(ti");
        page.append(requests).append('\n').append(escaped).append('\n');
    }
}
