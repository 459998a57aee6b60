package dev.podium.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadQueryException;
import dev.podium.internal.aggregate.Measure;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.layout.Names;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.row.Call;
import dev.podium.model.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A query with its names resolved. Words and lines are groups too.
 *
 * @param by a measure for groups, and a key for single rows
 */
record Request(Mode mode, List<Key> per, List<Key> group, List<Term> shown, Term by, List<Condition> where) {
    /** What is ranked. */
    enum Mode {
        WORDS,
        LINES,
        GROUPS,
        ROWS
    }

    static Request of(Plan plan, Columns columns, int input, List<String> stopWords, List<String> fileNames) {
        TermParser parser = new TermParser(plan, columns);
        if (plan.get(Option.WORDS)) {
            return words(plan, parser, input, stopWords, fileNames);
        }
        Mode mode = plan.has(Option.GROUP) ? Mode.GROUPS : plan.has(Option.BY) ? Mode.ROWS : Mode.LINES;
        List<Key> group = mode == Mode.LINES
                ? List.of(Key.of(new ColumnRef(input, "line", ColumnRef.LINE)))
                : keys(parser, plan.get(Option.GROUP));
        List<Key> per = keys(parser, plan.get(Option.PER));
        Term by = by(plan, parser, mode);
        List<Term> shown = new ArrayList<>();
        for (String item : parser.items(plan.get(Option.SHOW))) {
            Term measure = mode == Mode.ROWS || parser.isOddName(item) ? null : parser.measure(item);
            shown.add(measure != null ? measure : Term.of(TermParser.single(parser.key(item), "in --show")));
        }
        List<Condition> where = new ArrayList<>();
        for (String condition : plan.get(Option.WHERE)) {
            where.add(new ConditionParser(plan, columns).condition(condition));
        }
        return new Request(mode, per, group, shown, by, where);
    }

    private static List<Key> keys(TermParser parser, List<String> arguments) {
        List<Key> keys = new ArrayList<>();
        for (String item : parser.items(arguments)) {
            keys.add(parser.key(item));
        }
        return keys;
    }

    private static Term by(Plan plan, TermParser parser, Mode mode) {
        String text = plan.get(Option.BY);
        if (mode == Mode.ROWS) {
            return Term.of(TermParser.single(parser.key(text), "in --by"));
        }
        Term measure = plan.has(Option.BY) ? parser.measure(text) : Term.COUNT;
        if (measure == null) {
            String example = Syntax.functionName(text).isEmpty() ? text : "COLUMN";
            throw new BadQueryException("Groups are ranked by a measure, and " + text + " is none. Write --by 'sum("
                    + example + ")', or use count, share, "
                    + Names.list(TermParser.MEASURES.subList(1, TermParser.MEASURES.size())) + ".");
        }
        return measure;
    }

    private static Request words(
            Plan plan, TermParser parser, int input, List<String> stopWords, List<String> fileNames) {
        Key word = Key.of(new ColumnRef(input, "", 1));
        if (plan.has(Option.COLUMN)) {
            word = TermParser.single(parser.key(plan.get(Option.COLUMN)), "in --column")
                    .then(Call.of(Call.Kind.PIECES, "pieces", List.of()));
        }
        boolean keepCase = plan.get(Option.KEEP_CASE);
        if (plan.get(Option.TOKENS) == Tokens.UNICODE) {
            word = word.then(Call.of(keepCase ? Call.Kind.WORDS_KEEP_CASE : Call.Kind.WORDS, "words", List.of()));
        } else if (!keepCase) {
            word = word.then(Call.of(Call.Kind.TOKENS, "words", List.of()));
        }
        if (!stopWords.isEmpty()) {
            word = word.then(Call.of(Call.Kind.STOP_WORDS, "stop", stopWords));
        }
        List<Key> per = new ArrayList<>();
        for (String argument : plan.get(Option.PER)) {
            for (String item : Syntax.splitAtCommas(argument)) {
                per.add(
                        switch (item.toLowerCase(Locale.ROOT)) {
                            case "initial" -> word.then(Call.of(Call.Kind.INITIAL, "initial", List.of()));
                            case "file" ->
                                Key.of(new ColumnRef(input, "file", ColumnRef.FILE))
                                        .then(Call.of(Call.Kind.FILE_NAME, "file", fileNames));
                            default ->
                                throw new BadQueryException(
                                        "For words, --per takes initial or file, not \"" + item + "\".");
                        });
            }
        }
        return new Request(Mode.WORDS, per, List.of(word), List.of(), Term.COUNT, List.of());
    }

    /** Returns the shown terms and the ranked one. */
    List<Term> terms() {
        List<Term> terms = new ArrayList<>(shown);
        terms.add(by);
        return terms;
    }

    /** Returns the keys whose cells are read as numbers. */
    List<Key> numeric() {
        List<Key> keys = new ArrayList<>();
        for (Term term : terms()) {
            if (term.key() != null && term.measure() != null && term.measure() != Measure.Kind.DISTINCT) {
                keys.add(term.key());
            }
        }
        if (mode == Mode.ROWS) {
            keys.add(requireNonNull(by.key()));
        }
        for (Condition condition : where) {
            if (condition.number() != null) {
                keys.add(condition.key());
            }
        }
        return keys;
    }
}
