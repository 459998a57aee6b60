package dev.podium.conformance;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;

/**
 * Tables of many batches, whose habits change every few thousand rows. The shortcuts for regular columns then have to
 * start, widen, overflow and give way in the middle of a run.
 */
final class LongTables {
    private LongTables() {}

    static Question draw(Dice dice) {
        Question question = new Question(dice.oneIn(6) ? Question.Kind.ROWS : Question.Kind.GROUPS);
        question.inputs.add(new Document(dice.pick("long.csv", "long.csv", "long.pipe"), ",", table(dice)));
        question.bottom = dice.oneIn(3);
        question.limit = dice.pick(List.of(1L, 3L, Question.ALL));
        if (dice.oneIn(3)) {
            question.where.add(new Condition(Key.of("v"), dice.pick(">", "<="), "5"));
        }
        if (question.kind == Question.Kind.ROWS || dice.oneIn(3)) {
            question.per.add(Key.of("a"));
        }
        if (question.kind == Question.Kind.ROWS) {
            question.by = Key.of("v");
            return question;
        }
        Key time = new Key(dice.pick("year", "month", "date", "hour"), "t", "");
        question.group.addAll(dice.pick(
                List.of(List.of(Key.of("b")), List.of(Key.of("b")), List.of(time), List.of(Key.of("b"), time))));
        question.by = measure(dice);
        if (dice.oneIn(4)) {
            question.show.add(measure(dice));
        }
        return question;
    }

    private static Measure measure(Dice dice) {
        String kind = dice.pick("count", "sum", "sum", "avg", "max", "median", "median", "distinct");
        return kind.equals("count")
                ? Measure.COUNT
                : new Measure(kind, kind.equals("distinct") ? dice.pick("a", "v") : "v", "");
    }

    private static String table(Dice dice) {
        StringBuilder text = new StringBuilder("a,b,v,t\n");
        int ids = dice.pick(List.of(1, 3, 40, 3000));
        for (int habits = 1 + dice.below(4); habits > 0; habits--) {
            Supplier<String> first = keys(dice, ids);
            Supplier<String> second = keys(dice, ids);
            Supplier<String> numbers = numbers(dice);
            Supplier<String> times = times(dice);
            String lineEnd = dice.pick("\n", "\n", "\r\n", "\r\n\r\n");
            for (int rows = 1000 + dice.below(3000); rows > 0; rows--) {
                text.append(String.join(",", List.of(first.get(), second.get(), numbers.get(), times.get())))
                        .append(lineEnd);
            }
            ids *= dice.pick(List.of(1, 1, 5));
        }
        return text.toString();
    }

    private static Supplier<String> keys(Dice dice, int ids) {
        return switch (dice.below(10)) {
            case 0 -> () -> (dice.oneIn(500) ? "0" : "") + dice.below(ids);
            case 1 -> () -> dice.oneIn(500) ? "" : "\"" + dice.below(ids) + "\"";
            case 2 -> () -> "long key ".repeat(dice.oneIn(2000) ? 8000 : 1 + dice.below(20)) + dice.below(ids);
            default -> () -> String.valueOf(dice.below(ids));
        };
    }

    private static Supplier<String> times(Dice dice) {
        boolean unix = dice.oneIn(2);
        boolean gaps = dice.oneIn(3);
        int year = dice.pick(List.of(1899, 2020, 2020, 2020, 9998));
        return () -> gaps && dice.oneIn(300)
                ? ""
                : unix
                        ? String.valueOf(999_000_000 + dice.below(90_000_000))
                        : (year + dice.below(2)) + "-0" + (1 + dice.below(9)) + "-1" + dice.below(10) + " 0"
                                + dice.below(10) + ":30";
    }

    private static Supplier<String> numbers(Dice dice) {
        int scale = dice.pick(List.of(0, 0, 1, 2, 7, 11));
        int most = dice.pick(List.of(10, 100_000, Integer.MAX_VALUE));
        long factor = dice.pick(List.of(1L, 1L, 1L, 2L, -1L, -2L, 1_000_000L));
        String odd = dice.pick("1", "1", "1", "", "-0.125", "123456789012345678901234567890.5");
        boolean sprinkled = !odd.equals("1");
        return () -> sprinkled && dice.oneIn(1500)
                ? odd
                : BigDecimal.valueOf(factor * dice.below(most), scale).toPlainString();
    }
}
