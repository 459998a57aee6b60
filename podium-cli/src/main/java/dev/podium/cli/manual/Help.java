package dev.podium.cli.manual;

import dev.podium.cli.options.Command;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Section;
import java.util.List;

/** The text of {@code --help}. */
public final class Help {
    static final String SUMMARY = "rank the words, lines, rows and groups of text, tables and logs";
    static final String INPUTS = """
            An INPUT is a file, a folder, a glob, a Hadoop URI, or - for standard input,
            which is also the default. gzip, bzip2 and zstd files are read as they are.
            """;
    static final String PIPELINES = """
            A pipeline file names its steps. Each is a words or top command line, in which
            @name is the result of another step. Relative paths start at the file.
            """;
    static final String SAMPLE_PIPELINE = """
              steps:
                counts: words books/
                initials: top @counts --by count --per 'initial(word)' -o initials.tsv
            """;
    static final String STATUSES = """
            The exit status is 0 when done, 1 for bad data or a failed run, and 2 for a
            wrong call.
            """;

    private static final int WIDTH = 80;

    private Help() {}

    public static String overview() {
        StringBuilder text = new StringBuilder("podium: " + SUMMARY + "\n\nExamples:\n");
        StringBuilder commands = new StringBuilder();
        for (Command command : Command.values()) {
            List<Example> examples = Example.of(command);
            appendExamples(command == Command.TOP ? examples : examples.subList(0, 1), text);
            commands.append(row(command.word(), command.summary(), 10));
        }
        return text + "Commands:\n" + commands + "\n" + INPUTS + STATUSES
                + "\nFor a command's options: podium COMMAND --help. For the version: podium -V.";
    }

    public static String of(Command command) {
        StringBuilder text = new StringBuilder(command.summary() + "\n\nExamples:\n");
        appendExamples(Example.of(command), text);
        text.append("Usage: ").append(command.synopsis()).append("\n\n");
        text.append(command == Command.RUN ? PIPELINES + "\n" + SAMPLE_PIPELINE : INPUTS);
        for (Section section : command.sections()) {
            text.append('\n').append(section.title()).append(":\n");
            for (Option option : section.options()) {
                text.append(row(option.synopsis(), describe(option), 26));
            }
        }
        return text.toString();
    }

    static String describe(Option option) {
        return option.description() + (option.repeatable() ? " Can be repeated." : "");
    }

    private static void appendExamples(List<Example> examples, StringBuilder text) {
        for (Example example : examples) {
            text.append(("# " + example.purpose() + "\n" + example.line()).indent(2))
                    .append('\n');
        }
    }

    /** Wraps at spaces only, so that avg(c) and !~ stay whole. */
    private static String row(String term, String description, int indent) {
        String lines = description
                .replaceAll("(.{1," + (WIDTH - indent) + "})( |$)", "$1\n")
                .indent(indent);
        String head = "  " + term + "  ";
        return head.length() > indent ? head.stripTrailing() + "\n" + lines : head + lines.substring(head.length());
    }
}
