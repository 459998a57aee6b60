package dev.podium.conformance;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A column or, unless {@code function} is empty, a function of one. */
record Key(String function, String column, String argument) implements Term {
    static Key of(String column) {
        return new Key("", column, "");
    }

    @Override
    public String text() {
        return function.isEmpty()
                ? column
                : function + "(" + column + (argument.isEmpty() ? "" : ",'" + argument + "'") + ")";
    }

    @Override
    public String name() {
        return function.isEmpty() ? column : function + "_" + column;
    }

    String cell(Map<String, String> row) {
        return Objects.requireNonNull(row.get(column), column);
    }

    /** Returns the keys of a row: one, but for {@code split}. */
    List<String> values(Map<String, String> row) {
        String text = Texts.nfc(cell(row));
        return function.equals("split") ? pieces(text) : List.of(apply(text));
    }

    private String apply(String text) {
        return switch (function) {
            case "" -> text;
            case "lower" -> Texts.lower(text);
            case "initial" -> Texts.initial(text);
            case "match" -> match(text);
            case "year" -> time(text, "uuuu");
            case "month" -> time(text, "uuuu-MM");
            case "date" -> time(text, "uuuu-MM-dd");
            case "hour" -> time(text, "HH");
            default -> throw new IllegalArgumentException(function);
        };
    }

    private List<String> pieces(String text) {
        List<String> pieces = Stream.of(text.split(Pattern.quote(argument), -1))
                .map(piece -> piece.replaceAll("^[ \t]+|[ \t]+\\z", ""))
                .filter(piece -> !piece.isEmpty())
                .distinct()
                .toList();
        return pieces.isEmpty() ? List.of("") : pieces;
    }

    private String match(String text) {
        Matcher matcher = Pattern.compile(argument).matcher(text);
        return matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : "";
    }

    private static String time(String text, String pattern) {
        try {
            return Texts.isMissing(text)
                    ? ""
                    : parseTime(text).format(DateTimeFormatter.ofPattern(pattern, Locale.ROOT));
        } catch (DateTimeException e) {
            throw new BadRow();
        }
    }

    private static LocalDateTime parseTime(String text) {
        if (text.matches("[0-9]{9,10}|[0-9]{12,13}")) {
            long millis = Long.parseLong(text) * (text.length() <= 10 ? 1000 : 1);
            return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
        }
        return LocalDateTime.parse(text.replace(' ', 'T'), DateTimeFormatter.ISO_DATE_TIME);
    }
}
