package dev.podium.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A small ranking to write. */
final class Sample {
    static final Column RANK = new Column("rank", Role.RANK, true);
    static final Column SCORE = new Column("score", Role.SCORE, true);

    private static final List<String> AWKWARD = List.of(
            " ",
            "\t",
            "\n",
            "\r",
            "\"",
            "'",
            ",",
            "|",
            "\\",
            "`",
            "*",
            "_",
            "~~",
            "<b>",
            "</td>",
            "&amp;",
            "[a](b)",
            "![",
            "http://a.test",
            "www.a.test",
            "me@a.test",
            "#",
            "$",
            "=",
            "-",
            "\0",
            "\033[31m",
            "\177",
            "\u009B",
            "\u202E",
            "\u2066",
            "\u2028",
            "영화",
            "😀",
            "e\u0301",
            "a",
            "7",
            "plain words");

    final List<Column> columns;
    final List<List<String>> rows = new ArrayList<>();
    String title = "Title";
    String command = "podium top";
    List<String> inputs = List.of("in.csv");
    List<String> notes = List.of();

    Sample(Column... columns) {
        this.columns = List.of(columns);
    }

    static Column text(String name, Role role) {
        return new Column(name, role, false);
    }

    /** Columns {@code rank, key, score}, with the score 1 throughout. */
    static Sample ofKeys(List<String> keys) {
        Sample sample = new Sample(RANK, text("key", Role.KEY), SCORE);
        keys.forEach(key -> sample.row("1", key, "1"));
        return sample;
    }

    static Sample ofScores(String... scores) {
        Sample sample = ofKeys(List.of());
        for (String score : scores) {
            sample.row("1", "k", score);
        }
        return sample;
    }

    /** Columns {@code per, rank, key, score}. */
    static Sample grouped() {
        return new Sample(text("per", Role.PER), RANK, text("key", Role.KEY), SCORE);
    }

    static List<String> awkwardTexts(int count) {
        Random random = new Random(1);
        List<String> texts = new ArrayList<>(AWKWARD);
        while (texts.size() < count) {
            StringBuilder text = new StringBuilder();
            for (int parts = random.nextInt(7); parts > 0; parts--) {
                text.append(AWKWARD.get(random.nextInt(AWKWARD.size())));
            }
            texts.add(text.toString());
        }
        return texts;
    }

    Sample row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }

    String as(Format format) throws IOException {
        return as(format, 0, false);
    }

    String as(Format format, int width, boolean color) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writeRows(format, out, width, color).finish(notes);
        return out.toString(UTF_8);
    }

    RowWriter writeRows(Format format, OutputStream out, int width, boolean color) throws IOException {
        RowWriter writer = RowWriters.open(format, new Heading(columns, title, command, inputs), out, width, color);
        int score = Roles.only(columns, Role.SCORE);
        Pieces pieces = new Pieces();
        for (List<String> row : rows) {
            pieces.clear();
            row.forEach(pieces::add);
            pieces.add(row.get(score).replace(',', '.'));
            writer.write(pieces);
        }
        return writer;
    }
}
