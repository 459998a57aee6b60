package dev.podium.internal.write;

import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Collects the first rows of a group, and draws them as bars on a scale of their own. */
final class HtmlChart {
    static final int MOST_BARS = 50;

    private static final int MOST_LABEL_CELLS = 4;
    private static final int MOST_LABEL_CHARACTERS = 200;

    private final List<Column> columns;
    private final int groupKeys;
    private final int rank;
    private final int score;
    private final List<Line> bars = new ArrayList<>();
    private long barCharacters;
    private long rows;

    HtmlChart(List<Column> columns) {
        this.columns = columns;
        groupKeys = Roles.all(columns, Role.PER).length;
        rank = Roles.only(columns, Role.RANK);
        score = Roles.only(columns, Role.SCORE);
    }

    void add(Line line) {
        if (rows++ < MOST_BARS && barCharacters < PagedWriter.PAGE_BYTES) {
            bars.add(line);
            for (String cell : line.exact) {
                barCharacters += cell.length();
            }
        }
    }

    /** Writes the chart, if it has rows, and starts the next. */
    void drainTo(Sink sink) throws IOException {
        if (bars.isEmpty()) {
            return;
        }
        Scale scale = new Scale();
        scale.include(bars);
        sink.print("<figure><figcaption>" + caption() + "</figcaption>\n<ol>\n");
        for (Line line : bars) {
            sink.print("<li><span class=\"rank\">" + HtmlText.escape(line.shown[rank]) + "</span> "
                    + "<span class=\"label\">" + label(line) + "</span> "
                    + "<span class=\"score\">" + HtmlText.isolate(line.shown[score]) + "</span>"
                    + bar(line.score, scale) + "</li>\n");
        }
        sink.print("</ol>");
        if (rows > bars.size()) {
            sink.print("<p>The first " + bars.size() + " of " + HtmlText.count(rows, "row")
                    + ". The table has them all.</p>");
        }
        sink.print("</figure>\n");
        bars.clear();
        barCharacters = 0;
        rows = 0;
    }

    private String caption() {
        String measure = "<small>" + HtmlText.isolate(columns.get(score).name()) + "</small>";
        if (groupKeys == 0) {
            return measure;
        }
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < groupKeys; i++) {
            keys.add(HtmlText.label(bars.get(0).exact[i]));
        }
        return "<h3>" + String.join(" · ", keys) + "</h3> " + measure;
    }

    /** A title says more than an id, so the first cell that is not a number leads and the others follow in grey. */
    private String label(Line line) {
        List<String> cells = new ArrayList<>();
        int lead = -1;
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            String cell = line.exact[i];
            if (column.role() == Role.KEY || (column.role() == Role.SHOWN && !column.numeric() && !cell.isEmpty())) {
                if (lead < 0 && !cell.isEmpty() && !NumberShape.matches(cell)) {
                    lead = cells.size();
                }
                cells.add(cell);
            }
        }
        if (cells.isEmpty()) {
            return "";
        }
        String first = HtmlText.label(shorten(cells.remove(Math.max(0, lead))));
        List<String> others = new ArrayList<>();
        for (String cell : cells.subList(0, Math.min(cells.size(), MOST_LABEL_CELLS - 1))) {
            others.add(HtmlText.label(shorten(cell)));
        }
        return others.isEmpty() ? first : first + " <small>" + String.join(" · ", others) + "</small>";
    }

    private static String shorten(String cell) {
        return cell.codePointCount(0, cell.length()) <= MOST_LABEL_CHARACTERS
                ? cell
                : cell.substring(0, cell.offsetByCodePoints(0, MOST_LABEL_CHARACTERS)) + "…";
    }

    /** SVG takes lengths as attributes, so the page needs no inline styles, and the bars are printed. */
    private static String bar(BigDecimal score, Scale scale) {
        boolean negative = score.signum() < 0;
        double length = scale.length(score);
        String zero = percent(scale.zero());
        return "<svg aria-hidden=\"true\"><rect" + (negative ? " class=\"negative\"" : "")
                + " x=\"" + (negative ? percent(scale.zero() - length) : zero)
                + "\" width=\"" + percent(length) + "\" height=\"100%\" rx=\"2\"/>"
                + (scale.hasNegatives() ? "<line x1=\"" + zero + "\" x2=\"" + zero + "\" y2=\"100%\"/>" : "")
                + "</svg>";
    }

    private static String percent(double share) {
        return BigDecimal.valueOf(Math.round(share * 10_000), 2) + "%";
    }
}
