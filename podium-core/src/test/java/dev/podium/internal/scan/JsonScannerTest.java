package dev.podium.internal.scan;

import static dev.podium.internal.scan.Scanned.pick;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

class JsonScannerTest {
    private static final JsonMapper JACKSON = new JsonMapper();
    private static final Pattern HOLE = Pattern.compile("%");
    private static final String[] KEYS = {"a", "a", "b", "A", "a.b", "0", "", "\\u0061", "long_key_1", "long_key_2"};
    private static final String[] PATHS = {
        "a", "b", "a.b", "a.0", "a.1", "a.01", "b.a.b", "a.b.0", "a.0.a", "", "a.", "long_key_1", "a.long_key_2", null
    };

    @Test
    void readsEachKindOfValue() {
        String line = "{\"s\":\"a\\n\\\"\",\"n\":-1.50E+3,\"t\":true,\"z\":null,\"o\":{\"l\": [1, {\"k\":\"v\"}]}}";
        assertThat(read(line, "s", "n", "t", "z", "none", "S", null, "o.l", "o.l.0", "o.l.1.k", "n"))
                .containsExactly(
                        "a\n\"", "-1.50E+3", "true", "", "", "", "", "[1, {\"k\":\"v\"}]", "1", "v", "-1.50E+3");
    }

    @Test
    void unescapesToUtf8AndMarksLoneSurrogates() {
        assertThat(read("{\"\\u00e9\":\"\\u00e9\\u20AC\\ud83d\\ude00\",\"b\":\"\\ud83dx\\ude00\"}", "é", "b"))
                .containsExactly(utf8("é€😀"), "\377x\377");
        assertThat(read(utf8("{\"é\":\"€\"}"), "é")).containsExactly(utf8("€"));
    }

    @Test
    void aDuplicateKeyReplacesAllThatWasUnderIt() {
        assertThat(read("{\"a\":{\"b\":1},\"a\":{\"c\":2}}", "a.b", "a.c")).containsExactly("", "2");
        assertThat(read("{\"a.b\":0,\"a\":{\"b\":1},\"a\":2}", "a.b")).containsExactly("0");
    }

    @Test
    void saysWhyALineIsBad() {
        List<String> problems = Scanned.by(new JsonScanner(List.of()), 0, "[1]\n{\"a\":\"b\n{}{}\n{\"a\":01}\n")
                .problems();
        assertThat(problems).hasSize(4);
        assertThat(problems.get(0)).contains("not a JSON object");
        assertThat(problems.get(1)).contains("ends before");
        assertThat(problems.get(2)).contains("byte 3");
        assertThat(problems.get(3)).contains("byte 7");
    }

    @Test
    void refusesNestingBeyondTheLimit() {
        int limit = JsonScanner.MAX_DEPTH;
        String path = String.join(".", Collections.nCopies(40, "a"));
        String deepest = nested(limit);
        String text = "{\"a\":" + deepest + "}\n{\"a\":" + "[".repeat(1_000_000) + "\n" + deepest + "\n";
        Scanned scanned = Scanned.by(new JsonScanner(List.of(path)), 1, text);
        assertThat(scanned.rows()).containsExactly(List.of(nested(limit - 40)));
        assertThat(scanned.problems()).hasSize(2).allMatch(problem -> problem.contains("1000 levels"));
    }

    @Test
    void readsLinesTooLargeToLearnAShapeFrom() {
        String manyScalars = "{\"a\":[" + "0,".repeat(JsonShape.MAX_SCALARS) + "1],\"b\":2}\n";
        String longKey = "{\"" + "k".repeat(10_000) + "\":1,\"b\":2}\n";
        String text = "{\"b\":2}\n".repeat(40) + manyScalars.repeat(40) + longKey.repeat(40);
        assertThat(Scanned.by(new JsonScanner(List.of("b")), 1, text).rows())
                .hasSize(120)
                .containsOnly(List.of("2"));
    }

    @Test
    void listsTheNamesOfGoodLinesInOrder() {
        String head = "{\"b\":{\"c\":[1,2]}}\r\n{\"bad\":}\n\n{\"\\u0061\":1,\"b\":2}\n{\"cut\":1";
        assertThat(names(head, false)).containsExactly("b", "a");
        assertThat(names(head, true)).containsExactly("b", "b.c", "b.c.0", "b.c.1", "a");
    }

    @Test
    void boundsNestedNamesButNotThoseAtTheTop() {
        StringJoiner members = new StringJoiner(",", "{\"map\":{", "},\"last\":1}\n");
        for (int i = 0; i < 100_000; i++) {
            members.add("\"key" + i + "\":0");
        }
        assertThat(names(members.toString(), true)).hasSizeLessThan(50_000).endsWith("last");
    }

    @Test
    void agreesWithJacksonOnWholeAndDamagedLines() {
        Random random = new Random(5);
        int good = 0;
        int bad = 0;
        for (int round = 0; round < 100; round++) {
            List<String> paths = random.ints(random.nextInt(8), 0, PATHS.length)
                    .mapToObj(i -> PATHS[i])
                    .toList();
            // Most rounds keep to two shapes, which the scanner learns.
            String[] shapes = round % 4 == 0 ? shapes(random, 300) : shapes(random, 2);
            String text = Scanned.lines(
                    random,
                    round < 2 ? 2500 : 120,
                    () -> Scanned.damage(
                            random, fill(random, pick(random, shapes)), "{}[]\"\\:, \t\n\0\177-+.0129eEu"));
            Scanned scanned =
                    Scanned.checkedAgainst(line -> twin(line, paths), new JsonScanner(paths), paths.size(), text);
            assertThat(text.lines().filter(JsonScannerTest::recognises).toList())
                    .isEqualTo(scanned.records());
            good += scanned.rows().size();
            bad += scanned.problems().size();
        }
        assertThat(bad).isBetween(good / 5, good * 2);
    }

    private static String nested(int depth) {
        return "{\"a\":".repeat(depth) + "7" + "}".repeat(depth);
    }

    private static String container(Random random, boolean object, int depth) {
        StringJoiner items = new StringJoiner(",", object ? "{" : "[", gap(random) + (object ? "}" : "]"));
        for (int left = random.nextInt(5); left > 0; left--) {
            String key = object ? gap(random) + '"' + pick(random, KEYS) + '"' + gap(random) + ':' : "";
            items.add(key + gap(random) + value(random, depth) + gap(random));
        }
        return items.toString();
    }

    private static String value(Random random, int depth) {
        return depth > 0 && random.nextInt(5) < 2 ? container(random, random.nextBoolean(), depth - 1) : "%";
    }

    private static String[] shapes(Random random, int count) {
        return Stream.generate(() -> container(random, true, 3)).limit(count).toArray(String[]::new);
    }

    private static String fill(Random random, String shape) {
        return HOLE.matcher(shape).replaceAll(hole -> Matcher.quoteReplacement(scalar(random)));
    }

    private static String scalar(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> pick(random, "true", "false", "null", "0", "-0.5", "1e9", "12345678901234567890.25E-07");
            case 1 -> '"' + Scanned.noise(random, "abc !#{}[]:,", 20) + '"';
            default -> "\"x" + pick(random, "\\\"\\\\\\/", "\\b\\f\\n\\r\\t", "\\u00e9\\u0000", "\\uD83D\\ude00") + '"';
        };
    }

    private static String gap(Random random) {
        return pick(random, "", "", "", "", " ", "\t ");
    }

    private static List<String> twin(String line, List<String> paths) {
        try (JsonParser parser = JACKSON.createParser(line.toCharArray())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return null;
            }
            Map<String, String> cells = new LinkedHashMap<>();
            flatten(parse(parser, line), "", cells);
            List<String> row = new ArrayList<>();
            paths.forEach(path -> row.add(cells.getOrDefault(path, "")));
            return parser.nextToken() == null ? row : null;
        } catch (JacksonException e) {
            return null;
        }
    }

    private record Value(String cell, Map<String, Value> children) {}

    private static Value parse(JsonParser parser, String line) {
        Map<String, Value> children = new LinkedHashMap<>();
        if (parser.currentToken().isScalarValue()) {
            return new Value(parser.hasToken(JsonToken.VALUE_NULL) ? "" : utf8(parser.getString()), children);
        }
        boolean object = parser.hasToken(JsonToken.START_OBJECT);
        int start = (int) parser.currentTokenLocation().getCharOffset();
        while (!parser.nextValue().isStructEnd()) {
            String key = object ? parser.currentName() : Integer.toString(children.size());
            children.remove(key);
            children.put(key, parse(parser, line));
        }
        return new Value(line.substring(start, (int) parser.currentLocation().getCharOffset()), children);
    }

    private static void flatten(Value value, String prefix, Map<String, String> cells) {
        value.children.forEach((key, child) -> {
            cells.put(prefix + key, child.cell);
            flatten(child, prefix + key + ".", cells);
        });
    }

    private static String utf8(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.getType(c) == Character.SURROGATE
                        ? "\377"
                        : new String(Character.toString(c).getBytes(UTF_8), ISO_8859_1))
                .collect(joining());
    }

    private static List<String> read(String line, String... paths) {
        return Scanned.by(new JsonScanner(Arrays.asList(paths)), paths.length, line + "\n")
                .rows()
                .get(0);
    }

    private static List<String> names(String head, boolean nested) {
        return JsonScanner.names(Scanned.buffer(head), head.length(), nested);
    }

    private static boolean recognises(String line) {
        return JsonScanner.recognises(Scanned.buffer(line + "}").bytes, 0, line.length());
    }
}
