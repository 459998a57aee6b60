package dev.podium.internal.bind;

import dev.podium.error.BadQueryException;
import dev.podium.internal.aggregate.Measure;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.row.Call;
import dev.podium.model.KeyFunction;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads keys and measures. */
final class TermParser {
    static final List<String> FUNCTIONS =
            List.of("lower", "initial", "split", "match", "year", "month", "date", "hour");
    static final List<String> MEASURES = List.of("sum", "avg", "min", "max", "median", "distinct", "bayes");

    private static final int MAX_LENGTH = 1 << 16;
    private static final int MAX_DEPTH = 32;

    private final Plan plan;
    private final Columns columns;

    TermParser(Plan plan, Columns columns) {
        this.plan = plan;
        this.columns = columns;
    }

    /** Returns the items of options that take a list. */
    List<String> items(List<String> arguments) {
        List<String> items = new ArrayList<>();
        for (String argument : arguments) {
            items.addAll(items(argument));
        }
        return items;
    }

    private List<String> items(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadQueryException("A key or measure is longer than the limit of 65,536 characters.");
        }
        return text.indexOf(',') >= 0 && columns.isName(text) ? List.of(text) : Syntax.splitAtCommas(text);
    }

    Key key(String text) {
        return key(text.strip(), 0);
    }

    private Key key(String text, int depth) {
        if (text.isEmpty() || depth > MAX_DEPTH) {
            throw new BadQueryException(
                    text.isEmpty() ? "A column name is missing." : "Functions are nested more than 32 deep.");
        }
        String name = Syntax.functionName(text);
        KeyFunction custom = plan.get(Option.FUNCTIONS).get(name);
        if ((custom == null && !FUNCTIONS.contains(name)) || columns.isName(text)) {
            return Key.of(columns.resolve(text));
        }
        boolean takesText = custom == null && (name.equals("split") || name.equals("match"));
        List<String> arguments = items(Syntax.arguments(text));
        if (arguments.size() != (takesText ? 2 : 1)) {
            String form = name
                    + (takesText ? name.equals("split") ? "(COLUMN,'SEPARATOR')" : "(COLUMN,'REGEX')" : "(COLUMN)");
            throw new BadQueryException("Cannot read " + text + ". Write it as " + form + ".");
        }
        Call.Kind kind = custom != null
                ? Call.Kind.CUSTOM
                : switch (name) {
                    case "lower" -> Call.Kind.LOWER;
                    case "initial" -> Call.Kind.INITIAL;
                    case "split" -> Call.Kind.SPLIT;
                    case "match" -> Call.Kind.MATCH;
                    default -> Call.Kind.TIME;
                };
        Call call = new Call(kind, name, takesText ? List.of(Syntax.unquote(arguments.get(1))) : List.of(), custom);
        if (takesText) {
            call.open(); // Refuses a bad pattern before any work.
        }
        return single(key(arguments.get(0), depth + 1), "inside another function")
                .then(call);
    }

    static Key single(Key key, String place) {
        if (key.splits()) {
            throw new BadQueryException("split gives several keys, so it cannot stand " + place + ".");
        }
        return key;
    }

    /** Returns whether a text that looks like a measure, such as {@code Max (kg)}, is the name of a column. */
    boolean isOddName(String text) {
        return MEASURES.contains(Syntax.functionName(text.strip())) && columns.isName(text);
    }

    /** Returns the measure that a text names, or null if it names none. */
    @Nullable
    Term measure(String source) {
        String text = source.strip();
        String lower = text.toLowerCase(Locale.ROOT);
        if (List.of("count", "count()", "count(*)", "share").contains(lower)) {
            return new Term(lower.equals("share") ? Measure.Kind.SHARE : Measure.Kind.COUNT, null, Term.BAYES_WEIGHT);
        }
        String name = Syntax.functionName(text);
        if (!MEASURES.contains(name)) {
            return null;
        }
        Measure.Kind kind = Measure.Kind.valueOf(name.toUpperCase(Locale.ROOT));
        List<String> arguments = items(Syntax.arguments(text));
        boolean weighted = kind == Measure.Kind.BAYES && arguments.size() == 2;
        BigDecimal weight = weighted ? number(arguments.get(1), '.') : Term.BAYES_WEIGHT;
        if ((arguments.size() > 1 && !weighted) || weight == null || weight.signum() < 0) {
            String more = kind == Measure.Kind.BAYES ? ", or as bayes(COLUMN,M) with a number M of 0 or more." : ".";
            throw new BadQueryException("Cannot read " + text + ". Write it as " + name + "(COLUMN)" + more);
        }
        return new Term(kind, single(key(arguments.get(0)), "inside a measure"), weight);
    }

    static @Nullable BigDecimal number(String text, char mark) {
        ByteBuf bytes = ByteBuf.of(text);
        Decimal value = new Decimal();
        return new NumberSyntax().read(bytes.bytes, 0, bytes.size, (byte) mark, value) == NumberSyntax.Verdict.NUMBER
                ? value.toBig()
                : null;
    }
}
