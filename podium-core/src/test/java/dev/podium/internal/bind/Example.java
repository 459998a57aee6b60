package dev.podium.internal.bind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.Input;
import dev.podium.Join;
import dev.podium.Output;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.error.BadDataException;
import dev.podium.error.BadQueryException;
import dev.podium.model.DecimalMark;
import dev.podium.model.Format;
import dev.podium.model.InputFormat;
import dev.podium.model.TotalRow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One paragraph of an examples file:
 *
 * <pre>
 * # what it shows
 * in: k,v / a,1            an input; " / " ends a line, {@code <T>} is a tab and {@code <9*text>} repeats a text
 * join films: k,t / a,Oak  a lookup, in the file films.csv
 * ask: -g k --by sum(v)    options, each of which runs up to the next
 * gives: rank k sum_v count / 1 a 1 1
 * </pre>
 *
 * A result is shown as tsv with a space for each tab. In place of {@code gives}, a refusal is {@code wrong call} or
 * {@code bad data} with a part of its message, and {@code explains} has a part of the explanation. An example may have
 * several {@code ask} lines, each with its outcome.
 */
record Example(String title, List<String> lines) {
    private static final Pattern REPEAT = Pattern.compile("<(\\d+)\\*([^>]*)>");

    static List<Example> in(String resource) throws IOException {
        List<Example> examples = new ArrayList<>();
        try (InputStream in = Example.class.getResourceAsStream(resource)) {
            for (String paragraph : new String(in.readAllBytes(), UTF_8).split("\\R\\R", -1)) {
                List<String> lines = paragraph.lines().toList();
                examples.add(new Example(lines.get(0).substring(2), lines.subList(1, lines.size())));
            }
        }
        return examples;
    }

    /** Checks every outcome, with the inputs as files and as streams that lack the last line end. */
    void check(Path folder) throws IOException {
        List<String> inputs = new ArrayList<>();
        String options = "";
        for (String line : lines) {
            String label = line.substring(0, line.indexOf(':'));
            String text = line.substring(label.length() + 1).strip();
            if (label.equals("in")) {
                Files.writeString(folder.resolve("in" + inputs.size()), content(text) + "\n", UTF_8);
                inputs.add(content(text));
            } else if (label.startsWith("join ")) {
                Files.writeString(folder.resolve(label.substring(5) + ".csv"), content(text) + "\n", UTF_8);
            } else if (label.equals("ask")) {
                options = text;
            } else {
                for (boolean streams : List.of(false, true)) {
                    Query query = query(options).directory(folder);
                    for (int i = 0; i < inputs.size(); i++) {
                        InputStream stream =
                                new ByteArrayInputStream(inputs.get(i).getBytes(UTF_8));
                        query = query.from(streams ? Input.of("in" + i, stream) : Input.of("in" + i));
                    }
                    String outcome = outcome(query, label.equals("explains"));
                    if (label.equals("gives")) {
                        assertThat(outcome).as("%s: %s", title, options).isEqualTo("gives: " + text);
                    } else {
                        assertThat(outcome)
                                .as("%s: %s", title, options)
                                .startsWith(label)
                                .contains(text);
                    }
                }
            }
        }
    }

    private static String content(String text) {
        String lines = text.replace("<T>", "\t").replace(" / ", "\n").replace("<CR>", "\r");
        return REPEAT.matcher(lines)
                .replaceAll(found -> Matcher.quoteReplacement(found.group(2).repeat(Integer.parseInt(found.group(1)))));
    }

    private static String outcome(Query query, boolean explain) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            if (explain) {
                return "explains: " + Podium.local().explain(query);
            }
            Podium.local().threads(1).write(query, Output.stream(out, Format.TSV));
        } catch (BadQueryException e) {
            return "wrong call: " + e.getMessage();
        } catch (BadDataException e) {
            return "bad data: " + e.getMessage();
        }
        return "gives: " + out.toString(UTF_8).replace('\t', ' ').strip().replace("\n", " / ");
    }

    private static Query query(String options) {
        Query query = options.contains("--column") ? Query.words() : Query.top();
        List<Join> joins = new ArrayList<>();
        for (String option : options.split(" (?=--|-[gdk] )", -1)) {
            String[] parts = (option + " ").split(" ", 2);
            String value = parts[1].strip();
            int last = joins.size() - 1;
            switch (parts[0]) {
                case "--join" -> joins.add(Join.of(Input.of(value + ".csv")));
                case "--on" -> joins.set(last, joins.get(last).on(value));
                case "--as" -> joins.set(last, joins.get(last).as(value));
                case "--drop-unmatched" -> joins.set(last, joins.get(last).dropUnmatched());
                case "--join-header", "--join-no-header" ->
                    joins.set(last, joins.get(last).header(parts[0].equals("--join-header")));
                default -> query = with(query, parts[0], value);
            }
        }
        for (Join join : joins) {
            query = query.join(join);
        }
        return query;
    }

    private static Query with(Query query, String flag, String value) {
        String constant = value.toUpperCase(Locale.ROOT);
        return switch (flag) {
            case "-g" -> query.groupBy(value);
            case "-k" -> query.limit(Long.parseLong(value));
            case "-d" -> query.delimiter(value);
            case "--by" -> query.by(value);
            case "--per" -> query.per(value);
            case "--show" -> query.show(value);
            case "--where" -> query.where(value);
            case "--column" -> query.column(value);
            case "--header", "--no-header" -> query.header(flag.equals("--header"));
            case "--header-row" -> query.headerRow(Long.parseLong(value));
            case "--input-format" -> query.inputFormat(InputFormat.valueOf(constant));
            case "--decimal" -> query.decimal(DecimalMark.valueOf(constant));
            case "--total-row" -> query.totalRow(TotalRow.valueOf(constant));
            case "--missing" -> query.missing(value);
            case "--skip-bad-rows" -> query.skipBadRows();
            default -> throw new IllegalArgumentException(flag);
        };
    }
}
