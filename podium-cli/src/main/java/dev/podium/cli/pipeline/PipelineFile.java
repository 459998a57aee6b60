package dev.podium.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.cli.options.Spelling;
import dev.podium.error.BadQueryException;
import dev.podium.error.RunFailedException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.yaml.YAMLFactory;

/** Reads the steps of a pipeline file, token by token so that each keeps its line. */
final class PipelineFile {
    private static final String VERSION = "1";
    private static final List<String> KEYS = List.of("version", "steps");
    private static final String SHAPE =
            "A pipeline is 'steps:' and, indented below it, one 'NAME: COMMAND' for each step.";

    /** A key with its value: a text, a mapping, or neither for anything else. */
    private record Entry(String key, Place place, @Nullable String text, List<Entry> entries) {}

    private PipelineFile() {}

    static List<Step> read(Path file) {
        List<Entry> document = parse(file);
        // A newer format may have other keys, so its version is the first thing to complain of.
        for (Entry entry : document) {
            if (entry.key().equals("version") && !VERSION.equals(entry.text())) {
                throw entry.place()
                        .wrong(
                                entry.text() != null && entry.text().matches("[1-9][0-9]*")
                                        ? "This pipeline is of version " + entry.text()
                                                + ", and this Podium reads version " + VERSION + ". Use a newer Podium."
                                        : "The version must be " + VERSION + ".");
            }
        }
        refuseRepeats(document, "key");
        List<Step> steps = new ArrayList<>();
        Place place = new Place(file, 1);
        for (Entry entry : document) {
            if (!KEYS.contains(entry.key())) {
                throw entry.place()
                        .wrong("There is no key '" + entry.key() + "'." + Spelling.suggestion(entry.key(), KEYS) + " "
                                + SHAPE);
            }
            if (entry.key().equals("steps")) {
                place = entry.place();
                refuseRepeats(entry.entries(), "step");
                entry.entries().forEach(step -> steps.add(step(step)));
            }
        }
        if (steps.isEmpty()) {
            throw place.wrong("There are no steps. " + SHAPE);
        }
        return steps;
    }

    private static Step step(Entry entry) {
        if (entry.text() == null) {
            throw entry.place().wrong("Step " + entry.key() + " must be one command line, such as: words book.txt");
        }
        return Step.parse(entry.key(), entry.place(), entry.text());
    }

    private static void refuseRepeats(List<Entry> entries, String kind) {
        Map<String, Entry> seen = new HashMap<>();
        for (Entry entry : entries) {
            Entry first = seen.putIfAbsent(entry.key(), entry);
            if (first != null) {
                throw entry.place()
                        .wrong("There is already a " + kind + " '" + entry.key() + "', on line "
                                + first.place().line() + ".");
            }
        }
    }

    private static List<Entry> parse(Path file) {
        try (JsonParser parser = new YAMLFactory().createParser(ObjectReadContext.empty(), text(file))) {
            List<Entry> document = parser.nextToken() == JsonToken.START_OBJECT ? entries(parser, file) : List.of();
            if (!document.isEmpty() && parser.nextToken() != null) {
                throw place(parser, file).wrong("A pipeline file holds one YAML document, and a second starts here.");
            }
            return document;
        } catch (JacksonException e) {
            if (e.getCause() instanceof MarkedYamlEngineException marked) {
                int line =
                        marked.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
                throw new Place(file, line)
                        .wrong("This is not valid YAML: " + marked.getProblem()
                                + ". Indent with spaces, and write a step that holds ': ' as a block after >-.");
            }
            throw new BadQueryException(file + ": This is not valid YAML: " + e.getOriginalMessage());
        }
    }

    private static List<Entry> entries(JsonParser parser, Path file) {
        List<Entry> entries = new ArrayList<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            Place place = place(parser, file);
            JsonToken value = parser.nextToken();
            if (value == JsonToken.START_OBJECT) {
                entries.add(new Entry(key, place, null, entries(parser, file)));
            } else {
                entries.add(new Entry(key, place, value.isScalarValue() ? parser.getString() : null, List.of()));
                parser.skipChildren();
            }
        }
        return entries;
    }

    private static Place place(JsonParser parser, Path file) {
        return new Place(file, parser.currentTokenLocation().getLineNr());
    }

    private static String text(Path file) {
        try {
            return Files.readString(file, UTF_8);
        } catch (NoSuchFileException e) {
            throw new RunFailedException(file + ": There is no such pipeline file.", e);
        } catch (CharacterCodingException e) {
            throw new BadQueryException(file + ": A pipeline file must be text in UTF-8.");
        } catch (IOException e) {
            String reason = e instanceof AccessDeniedException ? "Permission denied" : e.getMessage();
            throw new RunFailedException(file + ": The pipeline file cannot be read: " + reason + ".", e);
        }
    }
}
