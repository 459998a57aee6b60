package dev.podium.cli.pipeline;

import dev.podium.cli.options.Argument;
import dev.podium.cli.options.Call;
import dev.podium.cli.options.Command;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Section;
import dev.podium.error.BadQueryException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named {@code words} or {@code top} call. */
record Step(String name, Place place, Call call) {
    /** What starts a reference to another step's result. */
    static final String RESULT_OF = "@";

    static Step parse(String name, Place place, String line) {
        if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_-]*")) {
            throw place.wrong("'" + name + "' cannot name a step. Use letters, digits, _ and -.");
        }
        try {
            return new Step(name, place, call(ShellWords.split(line)));
        } catch (BadQueryException e) {
            throw wrong(name, place, e.getMessage());
        }
    }

    /** Returns the names of the steps whose results this one reads. */
    List<String> needs() {
        return call.sources().stream()
                .filter(source -> source.startsWith(RESULT_OF))
                .map(source -> source.substring(RESULT_OF.length()))
                .distinct()
                .toList();
    }

    /** Returns the files, folders and globs that this step reads. */
    List<String> files() {
        List<String> files = new ArrayList<>(call.sources());
        files.removeIf(source -> source.startsWith(RESULT_OF) || source.equals(Call.STANDARD_STREAM));
        Argument stopWords = call.find(Option.STOP_WORDS);
        if (stopWords != null && !stopWords.text().equals("en")) {
            files.add(stopWords.text());
        }
        return files;
    }

    boolean readsStandardInput() {
        return call.sources().contains(Call.STANDARD_STREAM);
    }

    BadQueryException wrong(@Nullable String problem) {
        return wrong(name, place, problem);
    }

    private static BadQueryException wrong(String name, Place place, @Nullable String problem) {
        return place.wrong("step " + name + ": " + problem);
    }

    private static Call call(List<String> words) {
        if (words.isEmpty()
                || !List.of(Command.WORDS.word(), Command.TOP.word()).contains(words.get(0))) {
            throw new BadQueryException("A step must start with words or top.");
        }
        Call call = Call.parse(words);
        for (Argument argument : call.arguments()) {
            Option option = argument.option();
            if (option.section() == Section.RUNNING && option != Option.QUIET && option != Option.SETTING) {
                throw new BadQueryException(option.flag() + " is for the whole pipeline. Give it to podium run.");
            }
        }
        return call;
    }
}
