package dev.podium.internal.bind;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.row.Comparison;
import dev.podium.internal.text.Nfc;
import dev.podium.internal.text.Regex;
import dev.podium.model.DecimalMark;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code --where}, and refuses the slips that would otherwise be compared as text and go unnoticed. */
final class ConditionParser {
    private static final String OPERATOR_STARTS = "=!<>~";

    private final Plan plan;
    private final Columns columns;

    ConditionParser(Plan plan, Columns columns) {
        this.plan = plan;
        this.columns = columns;
    }

    Condition condition(String text) {
        for (int at = Syntax.find(text, 0, OPERATOR_STARTS); at > 0; at = Syntax.find(text, at + 1, OPERATOR_STARTS)) {
            String rest = text.substring(at);
            rest = rest.startsWith("==") ? rest.substring(1) : rest.startsWith("<>") ? "!=" + rest.substring(2) : rest;
            for (Comparison comparison : Comparison.values()) {
                if (rest.startsWith(comparison.symbol)) {
                    String written = rest.substring(comparison.symbol.length()).strip();
                    String value = Syntax.unquote(written);
                    Key key = new TermParser(plan, columns).key(text.substring(0, at));
                    if (!comparison.isPattern() && value.equals(written)) {
                        refuseSlips(text, comparison, value);
                    }
                    return condition(key, comparison, Nfc.normalize(value));
                }
            }
        }
        throw new BadQueryException("Cannot read --where " + text
                + ". Write it as 'KEY OP VALUE', in quotes, where OP is =, !=, <, <=, >, >=, ~ or !~.");
    }

    private void refuseSlips(String text, Comparison comparison, String value) {
        if (Syntax.find(value, 0, OPERATOR_STARTS) < 0) {
            return;
        }
        boolean reversed =
                (value.startsWith("<") || value.startsWith(">")) && TermParser.number(value.substring(1), '.') != null;
        if (comparison == Comparison.EQUAL && reversed) {
            throw new BadQueryException(
                    "In --where " + text + ", write " + value.charAt(0) + "=, or put the value in quotes.");
        }
        Matcher second = Pattern.compile(
                        "(?i)(?:\\s(?:and|or)\\s|&&|\\|\\||,)\\s*(?:\\w+\\()?([^=!<>~,()&|]{1,200})\\)?\\s*[=!<>~]")
                .matcher(value);
        while (second.find()) {
            if (columns.isName(second.group(1).strip())) {
                throw new BadQueryException(
                        "--where " + text + " looks like two conditions. Give each its own --where, and"
                                + " all must hold; or, if it is one, put its value in quotes.");
            }
        }
    }

    private Condition condition(Key key, Comparison comparison, String value) {
        if (comparison.isPattern()) {
            new Regex(value).find(new ByteBuf().bytes, 0, 0); // Refuses a bad pattern before any work.
            return new Condition(key, comparison, value, null);
        }
        String part =
                key.fallibleCalls() > 0 && key.fallibleCalls() == key.calls().size()
                        ? key.last().name()
                        : "";
        if (part.equals("hour") && value.length() == 1) {
            return condition(key, comparison, "0" + value);
        }
        BigDecimal number = number(comparison, value);
        if (number != null && comparison.isOrder() && (part.equals("month") || part.equals("date"))) {
            throw new BadQueryException(part + "() gives " + (part.equals("date") ? "2025-03-09" : "2025-03")
                    + ", and no number. Compare it with a value of that form, or use year().");
        }
        return new Condition(key, comparison, value, number);
    }

    /** Returns the number that a value is to be compared as, if any. */
    private @Nullable BigDecimal number(Comparison comparison, String value) {
        ByteBuf bytes = ByteBuf.of(value);
        if (comparison.isEquality() && NumberSyntax.looksLikeCode(bytes.bytes, 0, bytes.size)) {
            return null;
        }
        BigDecimal point = TermParser.number(value, '.');
        BigDecimal comma = TermParser.number(value, ',');
        boolean doubtful = point != null && comma != null && point.compareTo(comma) != 0 && value.indexOf(',') >= 0;
        if (plan.has(Option.DECIMAL)) {
            return point == null || (doubtful && plan.get(Option.DECIMAL) == DecimalMark.COMMA) ? comma : point;
        }
        if (doubtful && comparison.isOrder()) {
            throw new BadQueryException(
                    "In --where, " + value + " can be read in two ways. Write it with a point, or with no separator.");
        }
        // With = a text such as 1,2 is more often a list than a number.
        return doubtful ? null : point != null || comparison.isEquality() ? point : comma;
    }
}
