package dev.podium.conformance;

import java.util.ArrayList;
import java.util.List;

/** Draws a question. */
final class RandomQuestion {
    private final Dice dice;
    private final RandomFiles files;
    private final Question question;
    private final List<String> texts = new ArrayList<>(List.of("id", "k", "k"));
    private final List<String> numbers = new ArrayList<>(List.of("v", "v", "w"));
    private final List<String> lists = new ArrayList<>(List.of("tags"));

    private RandomQuestion(Dice dice) {
        this.dice = dice;
        files = new RandomFiles(dice);
        question = new Question(Question.Kind.valueOf(dice.pick(
                "WORDS", "WORDS", "LINES", "ROWS", "ROWS", "GROUPS", "GROUPS", "GROUPS", "GROUPS", "GROUPS")));
    }

    static Question draw(Dice dice) {
        return new RandomQuestion(dice).draw();
    }

    private Question draw() {
        question.limit = dice.pick(List.of(1L, 2L, 3L, 10L, 40L, Question.ALL));
        question.bottom = dice.oneIn(4);
        question.withTies = dice.oneIn(4);
        question.minCount = question.kind != Question.Kind.ROWS && dice.oneIn(4) ? 1 + dice.below(4) : 0;
        switch (question.kind) {
            case WORDS -> drawWords();
            case LINES -> question.inputs.addAll(dice.several(1, 3, files::lines));
            case ROWS -> drawRows();
            case GROUPS -> drawGroups();
        }
        return question;
    }

    private void drawWords() {
        if (dice.oneIn(4)) {
            question.wordColumn = "note";
            drawFacts();
        } else {
            question.inputs.addAll(dice.several(1, 3, files::prose));
        }
        question.wholePieces = dice.oneIn(3);
        question.keepCase = dice.oneIn(3);
        question.per.addAll(dice.several(0, 2, () -> Key.of(dice.pick("initial", "file"))));
        question.stopWords.addAll(dice.oneIn(4) ? List.of("the", "don't", "r\u00e9el") : List.of());
    }

    private void drawFacts() {
        boolean withBadRows = dice.oneIn(4);
        question.skipBadRows = withBadRows ? !dice.oneIn(4) : dice.oneIn(8);
        question.inputs.addAll(dice.several(1, 3, () -> files.facts(withBadRows)));
    }

    private void drawTables() {
        drawFacts();
        if (dice.oneIn(2)) {
            addLookup("shops", RandomFiles.SHOPS, "id");
            texts.addAll(List.of("name", "area"));
            numbers.add("price");
            lists.add("kinds");
            if (dice.oneIn(2)) {
                addLookup("zones", RandomFiles.ZONES, dice.pick("k", "area"));
                texts.add("zone");
                numbers.add("tax");
            }
        }
        question.where.addAll(dice.several(0, dice.below(3), this::condition));
        question.per.addAll(dice.several(0, dice.below(3), this::key));
    }

    private void addLookup(String name, List<String> columns, String left) {
        question.lookups.add(
                new Question.Lookup(name, files.lookup(name, columns, left), left, columns.get(0), dice.oneIn(3)));
    }

    private void drawRows() {
        drawTables();
        question.by = Key.of(dice.pick(numbers));
        question.show.addAll(dice.several(0, dice.below(4), () -> Key.of(dice.pick(dice.oneIn(3) ? numbers : texts))));
    }

    private void drawGroups() {
        drawTables();
        question.group.addAll(dice.several(1, 2, this::key));
        question.by = measure();
        question.show.addAll(dice.several(0, dice.below(4), this::measure));
        if (!question.lookups.isEmpty() && dice.oneIn(2)) {
            question.group.set(0, Key.of("id"));
            question.show.add(dice.below(question.show.size() + 1), Key.of(dice.pick("name", "price", "kinds")));
        }
    }

    private Key key() {
        return switch (dice.below(10)) {
            case 0, 1 -> new Key("split", dice.pick(lists), "|");
            case 2 -> new Key(dice.pick("lower", "initial"), dice.pick(texts), "");
            case 3 -> new Key("match", dice.pick(texts), dice.pick("[a-z]+", "([0-9])[0-9]", "^(\\pL)"));
            case 4 -> new Key(dice.pick("year", "month", "date", "hour"), "t", "");
            case 5 -> Key.of(dice.pick("w", dice.pick(texts)));
            default -> Key.of(dice.pick(texts));
        };
    }

    private Measure measure() {
        String kind = dice.pick("count", "share", "sum", "avg", "min", "max", "median", "distinct", "bayes");
        return switch (kind) {
            case "count", "share" -> new Measure(kind, "", "");
            case "distinct" -> new Measure(kind, dice.pick(dice.oneIn(4) ? numbers : texts), "");
            default -> new Measure(kind, dice.pick(numbers), kind.equals("bayes") ? dice.pick("", "2", "0.5") : "");
        };
    }

    private Condition condition() {
        String order = dice.pick("<", "<=", ">", ">=");
        String equality = dice.pick("=", "!=", "!=");
        return switch (dice.below(7)) {
            case 0, 1 -> new Condition(Key.of(dice.pick(numbers)), order, files.plainNumber());
            case 2 -> new Condition(Key.of("w"), equality, files.plainNumber());
            case 3 -> new Condition(Key.of(dice.pick(texts)), order, dice.pick("a", "re\u0301el", "\uff21"));
            case 4 -> new Condition(new Key("split", dice.pick(lists), "|"), equality, dice.pick("y", "4", "\u00e9"));
            case 5 -> new Condition(key(), equality, dice.pick("a", "7", "007", "r\u00e9el", "1999"));
            default -> new Condition(key(), dice.pick("~", "!~"), dice.pick("[a-x]", "^[0-9]", "\u00e9|1"));
        };
    }
}
