package dev.podium.conformance;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Draws the files of one question. They take their cells from small pools, so that keys repeat and scores tie. */
final class RandomFiles {
    static final List<String> FACTS = List.of("id", "k", "tags", "t", "v", "w", "note");
    static final List<String> SHOPS = List.of("shop", "name", "kinds", "price", "area");
    static final List<String> ZONES = List.of("code", "zone", "tax");

    private static final List<String> KEYS = List.of(
            "a",
            "b",
            "A",
            "ab",
            "",
            "7",
            "007",
            "7.0",
            "-3",
            "10",
            "9",
            "0",
            "-0",
            "2.50",
            "12345678901234567890123",
            "r\u00e9el",
            "re\u0301el",
            "R\u00c9EL",
            "영화",
            "\u1112\u1161\u11ab",
            "𠮷田",
            "\uff21",
            "👩‍👩‍👧x",
            "İz",
            "ΟΔΟΣ",
            "New York",
            " pad ",
            "a,b",
            "a;b|c",
            "tab\there",
            "say \"hi\"",
            "\"",
            "two\nlines",
            "cr\r\nlf\nx",
            "a\u0001b",
            "x\n1,2,3,4,5,6,7\ny",
            "1234567",
            "12345678",
            "eight by",
            "fifteen letters",
            "sixteen letters!",
            "long".repeat(40) + "a",
            "long".repeat(40) + "b",
            "=1+1",
            "NA");
    private static final List<String> NUMBERS = List.of(
            "0",
            "-0",
            "0.0",
            "1",
            "1.0",
            "+1",
            "3.50",
            "0.1",
            "0.2",
            "0.3",
            "-2.25",
            ".5",
            "12%",
            "1e3",
            "2.5E-3",
            "1e40",
            "-1e40",
            "1e-40",
            "9223372036854775807",
            "-9223372036854775808",
            "999999999999999999",
            "99999999",
            "0.12345678",
            "0.000000000000000001",
            "123456789012345678901234567890.0123456789",
            "0.33333333333333333333",
            "4611686018427387904");
    private static final List<String> WORDS = List.of(
            "the",
            "The",
            "THE",
            "a",
            "don't",
            "don’t",
            "'tis",
            "_x_",
            "a_b",
            "__",
            "3.14",
            "1,000",
            "42",
            "U.S.A.",
            "well-to-do",
            "end.",
            "(so)",
            "--",
            "r\u00e9el",
            "re\u0301el",
            "voilà",
            "x\u00a0y",
            "영화를",
            "東京都に行く",
            "ภาษาไทย",
            "𠮷田",
            "👍",
            "İz",
            "ΟΔΟΣ",
            "a:b",
            "\"q\"",
            "x\u000by",
            "sixteen_letters_",
            "long".repeat(30));

    private final Dice dice;
    private final List<String> keys;
    private final List<String> ids;
    private final List<String> numbers;
    /** Whether keys are mostly small whole numbers, and values seldom missing, as the quickest paths need. */
    private final boolean regular;

    private final int mostRows;
    private int drawn;

    RandomFiles(Dice dice) {
        this.dice = dice;
        int spread = dice.pick(List.of(3, 12, 150));
        regular = dice.oneIn(3);
        keys = dice.several(
                2,
                spread,
                () -> regular ? wholeNumber() : dice.pick(KEYS) + (spread > 100 ? "x" + dice.below(40) : ""));
        ids = dice.several(2, spread, () -> !regular && dice.oneIn(3) ? dice.pick(KEYS) : wholeNumber());
        boolean wild = dice.oneIn(regular ? 8 : 2);
        numbers = dice.several(2, 12, () -> wild && dice.oneIn(2) ? dice.pick(NUMBERS) : plainNumber());
        mostRows = dice.oneIn(20) ? 1500 : dice.pick(List.of(4, 30, 120));
    }

    private String wholeNumber() {
        return dice.oneIn(60)
                ? dice.pick("00", "07", "", "99999999", "70000")
                : Integer.toString(dice.below(dice.oneIn(2) ? 8 : 300));
    }

    String key() {
        return dice.pick(keys);
    }

    String plainNumber() {
        return (dice.below(8) - 2) + dice.pick("", "", ".0", ".5", ".25");
    }

    Document prose() {
        Supplier<String> gap = () -> dice.pick(" ", " ", " ", "\n", "\r\n", "\r", "\t", "\f", "  ", "");
        return text(dice.several(0, mostRows * 2, () -> dice.pick(WORDS) + gap.get()));
    }

    Document lines() {
        List<String> lines = dice.several(0, mostRows, () -> key() + dice.pick("\n", "\n", "\r\n", "\r"));
        lines.add(dice.oneIn(2) ? key() : "");
        return text(lines);
    }

    private Document text(List<String> parts) {
        return new Document(name("text" + drawn++), "", String.join("", parts));
    }

    /** The first rows are always good, so that the head of the file leaves no doubt about its form. */
    Document facts(boolean withBadRows) {
        List<String> columns = dice.shuffled(FACTS);
        List<List<String>> rows = dice.several(0, mostRows, () -> row(columns));
        for (int i = 3; withBadRows && i < rows.size(); i += 1 + dice.below(30)) {
            List<String> row = rows.get(i);
            switch (dice.below(5)) {
                case 0 -> row.add("extra");
                case 1 -> row.remove(0);
                case 2 -> row.set(columns.indexOf("t"), dice.pick("soon", "2023-02-30 10:00:00"));
                default -> row.set(columns.indexOf(dice.pick("v", "w")), dice.pick("oops", "1x", "--1", "1e"));
            }
        }
        return table("facts" + drawn++, columns, rows);
    }

    /** Returns a lookup whose first column holds most values of a column of the facts, some in identical rows. */
    Document lookup(String name, List<String> names, String left) {
        List<String> columns = dice.shuffled(names);
        List<List<String>> rows = new ArrayList<>();
        Stream<String> known = Stream.concat((left.equals("id") ? ids : keys).stream(), Stream.of("unused"));
        for (String key : known.map(Texts::nfc).distinct().toList()) {
            List<String> row = row(columns);
            row.set(columns.indexOf(names.get(0)), dice.oneIn(2) ? key : key.replace("\u00e9", "e\u0301"));
            rows.addAll(dice.several(dice.oneIn(2) ? 0 : 1, 2, () -> row));
        }
        return table(name, columns, dice.shuffled(rows));
    }

    private List<String> row(List<String> columns) {
        return new ArrayList<>(columns.stream().map(this::cell).toList());
    }

    private String cell(String column) {
        return switch (column) {
            case "id" -> dice.pick(ids);
            case "tags", "kinds" ->
                String.join(
                        "|",
                        dice.several(0, 4, () -> dice.pick("x", "y", " y", "z ", "", "4", "4.0", "\u00e9", "e\u0301")));
            case "t" -> dice.oneIn(10) ? dice.pick("", "NA") : time();
            case "v", "price" ->
                dice.oneIn(regular ? 200 : 8) ? dice.pick("", "NA", "n/a", "NULL", "NaN", "-") : dice.pick(numbers);
            case "w", "tax" -> dice.oneIn(regular ? 200 : 12) ? "" : plainNumber();
            case "note" -> String.join(dice.pick(" ", "\n"), dice.several(0, 3, () -> dice.pick(WORDS)));
            default -> key();
        };
    }

    private String time() {
        long second = 946_000_000L + dice.below(4) * 250_000_000L + dice.below(3) * 700_000L + dice.below(9000);
        String iso = Instant.ofEpochSecond(second).toString();
        return dice.pick(
                "" + second,
                second + "123",
                iso,
                iso.replace("Z", "+09:00"),
                iso.replace('T', ' ').replace("Z", ""));
    }

    private Document table(String name, List<String> columns, List<List<String>> rows) {
        String separator = dice.pick(",", ",", "\t", ";", "|", "::");
        List<String> ends = dice.oneIn(5) ? List.of("\n", "\r\n", "\r") : List.of(dice.pick("\n", "\n", "\r\n", "\r"));
        boolean untidy = dice.oneIn(3);
        StringBuilder text = new StringBuilder(String.join(separator, columns));
        for (List<String> row : rows) {
            text.append(dice.pick(ends));
            if (untidy && dice.oneIn(10)) {
                text.append(separator.repeat(dice.oneIn(2) ? 0 : columns.size() - 1))
                        .append(dice.pick(ends));
            }
            text.append(String.join(
                    separator,
                    row.stream().map(cell -> written(cell, separator, untidy)).toList()));
        }
        return new Document(name(name), separator, text + (dice.oneIn(4) ? "" : dice.pick(ends)));
    }

    private String written(String cell, String separator, boolean untidy) {
        if (cell.contains(separator) || cell.matches("(?s)[\" :].*|.*[\r\n].*|.*[ :]") || (untidy && dice.oneIn(6))) {
            return Texts.quoted(cell);
        }
        return untidy && dice.oneIn(6) ? " " + cell + "  " : cell;
    }

    private String name(String stem) {
        return stem + dice.pick(".txt", ".txt", ".txt", ".txt", ".gz", ".pipe");
    }
}
