package dev.podium.conformance;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A measure. The column and the weight are empty where there is none. */
record Measure(String kind, String column, String weight) implements Term {
    static final Measure COUNT = new Measure("count", "", "");

    @Override
    public String text() {
        return column.isEmpty() ? kind : kind + "(" + column + (weight.isEmpty() ? "" : "," + weight) + ")";
    }

    @Override
    public String name() {
        return column.isEmpty() ? kind : kind + "_" + column;
    }

    boolean isNumeric() {
        return !column.isEmpty() && !kind.equals("distinct");
    }

    /** Returns how many rows have a value. */
    int support(List<Map<String, String>> rows) {
        return column.isEmpty()
                ? rows.size()
                : isNumeric() ? numbers(rows).size() : texts(rows).size();
    }

    /** Measures a group, given the number of rows in its {@code --per} group, and all rows that pass the filters. */
    Optional<Fraction> of(List<Map<String, String>> rows, int perRows, List<Map<String, String>> all) {
        return switch (kind) {
            case "count" -> Optional.of(Fraction.of(rows.size()));
            case "share" -> Optional.of(Fraction.of(new BigDecimal(100L * rows.size()), new BigDecimal(perRows)));
            case "distinct" ->
                Optional.of(Fraction.of(texts(rows).stream().distinct().count()));
            default ->
                Optional.of(numbers(rows)).filter(some -> !some.isEmpty()).map(some -> of(some, all));
        };
    }

    private Fraction of(List<BigDecimal> sorted, List<Map<String, String>> all) {
        int n = sorted.size();
        return switch (kind) {
            case "sum" -> Fraction.of(sum(sorted));
            case "avg" -> Fraction.of(sum(sorted), new BigDecimal(n));
            case "min" -> Fraction.of(sorted.get(0));
            case "max" -> Fraction.of(sorted.get(n - 1));
            case "median" ->
                Fraction.of(sorted.get((n - 1) / 2).add(sorted.get(n / 2)).multiply(new BigDecimal("0.5")));
            case "bayes" -> bayes(sorted, numbers(all));
            default -> throw new IllegalArgumentException(kind);
        };
    }

    /** Returns (sum + M·C) / (n + M), with both sides multiplied by the denominator of C. */
    private Fraction bayes(List<BigDecimal> group, List<BigDecimal> all) {
        BigDecimal m = new BigDecimal(weight.isEmpty() ? "50" : weight);
        BigDecimal allCount = new BigDecimal(all.size());
        return Fraction.of(
                sum(group).multiply(allCount).add(m.multiply(sum(all))),
                m.add(new BigDecimal(group.size())).multiply(allCount));
    }

    private List<BigDecimal> numbers(List<Map<String, String>> rows) {
        return rows.stream()
                .map(Key.of(column)::cell)
                .flatMap(cell -> Texts.number(cell).stream())
                .sorted()
                .toList();
    }

    private List<String> texts(List<Map<String, String>> rows) {
        return rows.stream()
                .map(Key.of(column)::cell)
                .map(Texts::nfc)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static BigDecimal sum(List<BigDecimal> numbers) {
        return numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
