package dev.podium.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.Output;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.error.BadDataException;
import dev.podium.error.BadQueryException;
import dev.podium.model.Format;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All that a user sees of a run: the tsv, and the notes or the error. */
record Answer(String tsv, List<String> messages) {
    private static final Pattern FACT = Pattern.compile(
            "^(?:Skipped|Failed) \\S+, line [0-9]+|^[0-9,]+ of [0-9,]+ shown|(?<=tie: )[0-9,]+ more|^([0-9,]+) .*?"
                    + "(bad|no match in \\w+|column \\w+(?=.* left out)|no value|--min-count)");

    static Answer of(Podium podium, Query query) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> messages;
        try {
            messages = podium.write(query, Output.stream(out, Format.TSV));
        } catch (BadDataException | BadQueryException e) {
            messages = List.of("Failed " + e.getMessage());
        }
        return new Answer(out.toString(UTF_8), messages);
    }

    /** Returns the answer with only the counts and places of its messages, sorted, so that their wording is free. */
    Answer facts() {
        List<String> facts = new ArrayList<>();
        for (String message : messages) {
            List<String> found = new ArrayList<>();
            for (Matcher fact = FACT.matcher(message); fact.find(); ) {
                String text = fact.group(1) == null ? fact.group() : fact.group(1) + " " + fact.group(2);
                found.add(text.replace(",", ""));
            }
            facts.addAll(found.isEmpty() ? List.of(message) : found);
        }
        return new Answer(tsv, facts.stream().sorted().toList());
    }
}
