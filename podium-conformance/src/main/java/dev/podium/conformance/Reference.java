package dev.podium.conformance;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers a question in the plainest way: group into lists, measure, sort, cut. */
final class Reference {
    private record Entry(Fraction score, int count, List<String> cells) {}

    private final Question question;
    private final ReferenceRows read;
    private final List<Key> per;
    private final List<Key> group;
    private final List<Term> columns;
    private final List<String> noted;
    private final StringBuilder tsv = new StringBuilder();
    private int ranked;
    private int shown;
    private int tiesCut;

    private Reference(Question question) {
        this.question = question;
        read = new ReferenceRows(question);
        noted = new ArrayList<>(read.noted);
        per = question.per.stream().distinct().toList();
        group = switch (question.kind) {
            case WORDS -> List.of(Key.of("word"));
            case LINES -> List.of(Key.of("line"));
            case GROUPS, ROWS ->
                question.group.stream()
                        .distinct()
                        .filter(key -> !per.contains(key))
                        .toList();
        };
        columns = question.kind == Question.Kind.ROWS ? rowColumns() : groupColumns();
    }

    /** Returns what {@link Answer#facts} must be. */
    static Answer answer(Question question) {
        return new Reference(question).answer();
    }

    private Answer answer() {
        if (!read.bad.isEmpty() && !question.skipBadRows) {
            return new Answer("", List.of("Failed " + read.bad.get(0)));
        }
        addLine(header());
        partition(read.rows, per).forEach((key, rows) -> {
            addRanking(key, question.kind == Question.Kind.ROWS ? singleRows(rows) : groups(rows));
        });
        noted.addAll(Collections.nCopies(read.bad.size(), "bad"));
        noted.addAll(Collections.nCopies(tiesCut, "more"));
        List<String> facts = new ArrayList<>();
        noted.stream()
                .collect(groupingBy(Function.identity(), counting()))
                .forEach((what, count) -> facts.add(count + " " + what));
        read.bad.stream().limit(3).forEach(place -> facts.add("Skipped " + place));
        if (read.rows.isEmpty() && facts.isEmpty() && !question.where.isEmpty()) {
            facts.add("No row meets --where.");
        }
        if (shown < ranked) {
            facts.add(shown + " of " + ranked + " shown");
        }
        return new Answer(tsv.toString(), facts.stream().sorted().toList());
    }

    private List<Term> groupColumns() {
        Set<Term> terms = new LinkedHashSet<>(group);
        terms.addAll(question.terms());
        terms.add(Measure.COUNT);
        per.forEach(terms::remove);
        return List.copyOf(terms);
    }

    private List<Term> rowColumns() {
        Set<Term> terms = new LinkedHashSet<>(question.show);
        if (terms.isEmpty()) {
            question.inputs.get(0).records().get(0).getFields().forEach(name -> terms.add(Key.of(name)));
            for (Question.Lookup lookup : question.lookups) {
                lookup.file().records().get(0).getFields().forEach(name -> terms.add(Key.of(name)));
                terms.remove(Key.of(lookup.right()));
            }
        }
        terms.removeIf(term -> per.contains(term) && !term.equals(question.by));
        terms.add(question.by);
        return List.copyOf(terms);
    }

    private List<String> header() {
        List<String> names = new ArrayList<>();
        for (Term term : Stream.concat(per.stream(), columns.stream()).toList()) {
            String name = term.name();
            for (int suffix = 2; names.contains(name); suffix++) {
                name = term.name() + "_" + suffix;
            }
            names.add(name);
        }
        names.add(per.size(), "rank");
        return names;
    }

    /** Returns the rows of each combination of keys, in key order. */
    private Map<List<String>, List<Map<String, String>>> partition(List<Map<String, String>> rows, List<Key> keys) {
        Map<List<String>, List<Map<String, String>>> parts = new TreeMap<>(Texts::compareKeys);
        for (Map<String, String> row : rows) {
            List<List<String>> combinations = List.of(List.of());
            for (Key key : keys) {
                List<String> values = question.kind == Question.Kind.WORDS ? List.of(key.cell(row)) : key.values(row);
                combinations = combinations.stream()
                        .flatMap(start -> values.stream()
                                .map(value -> Stream.concat(start.stream(), Stream.of(value))
                                        .toList()))
                        .toList();
            }
            combinations.forEach(key ->
                    parts.computeIfAbsent(key, absent -> new ArrayList<>()).add(row));
        }
        return parts;
    }

    private List<Entry> singleRows(List<Map<String, String>> rows) {
        List<Entry> entries = new ArrayList<>();
        for (Map<String, String> row : rows) {
            List<String> cells =
                    columns.stream().map(column -> ((Key) column).cell(row)).toList();
            Texts.number(((Key) question.by).cell(row))
                    .ifPresent(score -> entries.add(new Entry(Fraction.of(score), 1, cells)));
        }
        return entries;
    }

    private List<Entry> groups(List<Map<String, String>> perRows) {
        List<Entry> entries = new ArrayList<>();
        Measure by = (Measure) question.by;
        partition(perRows, group).forEach((key, rows) -> {
            Optional<Fraction> score = by.of(rows, perRows.size(), read.rows);
            if (score.isEmpty()) {
                noted.add("no value");
            } else if (by.support(rows) < question.minCount) {
                noted.add("--min-count");
            } else {
                List<String> cells = new ArrayList<>(key);
                for (Term term : columns.subList(key.size(), columns.size())) {
                    cells.add(
                            term instanceof Measure measure
                                    ? measure.of(rows, perRows.size(), read.rows)
                                            .map(Fraction::printed)
                                            .orElse("")
                                    : ((Key) term).values(rows.get(0)).get(0));
                }
                entries.add(new Entry(score.get(), rows.size(), cells));
            }
        });
        return entries;
    }

    /** The sort is stable, so entries of equal score and count stay in key order or input order. */
    private void addRanking(List<String> perKey, List<Entry> entries) {
        Comparator<Fraction> best = question.bottom ? Comparator.naturalOrder() : Comparator.reverseOrder();
        entries.sort(Comparator.comparing(Entry::score, best).thenComparing(Entry::count, Comparator.reverseOrder()));
        ranked += entries.size();
        int rank = 0;
        for (int i = 0; i < entries.size(); i++) {
            if (i == 0 || entries.get(i).score().compareTo(entries.get(i - 1).score()) != 0) {
                rank = i + 1;
            }
            if (i < question.limit || (rank <= question.limit && question.withTies)) {
                List<String> cells = new ArrayList<>(perKey);
                cells.add(Integer.toString(rank));
                cells.addAll(entries.get(i).cells());
                addLine(cells);
                shown++;
            } else if (rank <= question.limit) {
                tiesCut++;
            }
        }
    }

    private void addLine(List<String> cells) {
        tsv.append(Texts.tsvLine(cells));
    }
}
