package dev.podium.internal.write;

import dev.podium.model.Column.Role;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * One self-contained page, written in one pass.
 *
 * <p>Each page of rows gives the charts of the groups that it completes, and then one part of the table. The style
 * sheet puts all charts before all parts, and the notes, which are known last, before both. A browser lays out only
 * the charts and parts that are in view.
 */
final class HtmlWriter extends PagedWriter {
    static final int PAGE_ROWS = 1000;

    private static final int MOST_UNFOLDED_INPUTS = 4;
    private static final int MOST_UNFOLDED_COMMAND = 400;

    private final Heading heading;
    private final HtmlChart chart;
    private final boolean grouped;
    private long rows;
    private long groups;

    HtmlWriter(Heading heading, OutputStream out) {
        super(heading.columns(), out, PAGE_ROWS);
        this.heading = heading;
        chart = new HtmlChart(columns);
        grouped = columns.get(0).role() == Role.PER;
    }

    @Override
    void writePage(List<Line> lines, boolean last) throws IOException {
        if (rows == 0) {
            writeStart(lines.isEmpty());
        }
        for (Line line : lines) {
            if (line.startsGroup) {
                chart.drainTo(sink);
                groups++;
            }
            chart.add(line);
        }
        if (last) {
            chart.drainTo(sink);
        }
        if (rows == 0) {
            sink.print("<h2 id=\"table\">Table</h2>\n");
        }
        writeTablePart(lines, rows == 0 && last);
        rows += lines.size();
    }

    private void writeStart(boolean empty) throws IOException {
        sink.print("<!DOCTYPE html>\n<html lang=\"en\">\n" + HtmlHead.of(heading.title()));
        sink.print("<body>\n<header>\n<h1>" + HtmlText.isolate(heading.title()) + "</h1>\n<dl>\n");
        writeCommand(heading.command());
        writeInputs(heading.inputs());
        sink.print("</dl>\n</header>\n<main" + (grouped ? " class=\"grouped\"" : "") + ">\n");
        if (!empty) {
            String filter = grouped ? "Filter groups" : "Filter the table";
            sink.print("<nav hidden><input type=\"search\" placeholder=\"" + filter + "\" aria-label=\"" + filter
                    + "\"> <output></output> <a href=\"#charts\">" + (grouped ? "Charts" : "Chart")
                    + "</a> <a href=\"#table\">Table</a></nav>\n");
            sink.print("<h2 id=\"charts\">" + (grouped ? "Charts <small>each on its own scale</small>" : "Chart")
                    + "</h2>\n");
        }
    }

    private void writeCommand(String command) throws IOException {
        if (!command.isEmpty()) {
            String code = "<code>" + HtmlText.isolate(command) + "</code>";
            boolean fold = command.length() > MOST_UNFOLDED_COMMAND;
            sink.print("<dt>Command</dt><dd>"
                    + (fold ? "<details><summary>Show the command</summary>" + code + "</details>" : code)
                    + "</dd>\n");
        }
    }

    private void writeInputs(List<String> inputs) throws IOException {
        if (inputs.isEmpty()) {
            return;
        }
        boolean fold = inputs.size() > MOST_UNFOLDED_INPUTS;
        sink.print("<dt>" + (inputs.size() == 1 ? "Input" : "Inputs") + "</dt><dd>");
        sink.print(fold ? "<details><summary>" + HtmlText.count(inputs.size(), "file") + "</summary><ul>" : "<ul>");
        for (String input : inputs) {
            sink.print("<li>" + HtmlText.isolate(input) + "</li>\n");
        }
        sink.print(fold ? "</ul></details></dd>\n" : "</ul></dd>\n");
    }

    private void writeTablePart(List<Line> lines, boolean whole) throws IOException {
        String name = whole ? "All rows" : "Rows " + (rows + 1) + " to " + (rows + lines.size());
        sink.print("<div class=\"" + (whole ? "rows" : "rows part") + "\" role=\"group\" tabindex=\"0\" aria-label=\""
                + name + "\"><table>\n<thead><tr>");
        for (int i = 0; i < numbers.length; i++) {
            sink.print("<th scope=\"col\"" + cellClass(i) + ">"
                    + HtmlText.isolate(columns.get(i).name()) + "</th>");
        }
        sink.print("</tr></thead>\n<tbody>\n");
        boolean first = true;
        for (Line line : lines) {
            sink.print(line.startsGroup && !first ? "</tbody>\n<tbody>\n<tr>" : "<tr>");
            first = false;
            for (int i = 0; i < numbers.length; i++) {
                String exact =
                        line.shown[i].equals(line.exact[i]) ? "" : " title=\"" + HtmlText.escape(line.exact[i]) + "\"";
                // A cell is a paragraph of its own to the bidirectional algorithm, so it needs no bdi.
                sink.print("<td" + cellClass(i) + exact + ">" + HtmlText.escape(line.shown[i]) + "</td>");
            }
            sink.print("</tr>\n");
        }
        sink.print("</tbody>\n</table></div>\n");
    }

    private String cellClass(int column) {
        return switch (columns.get(column).role()) {
            case PER -> " class=\"per\"";
            case RANK -> " class=\"n rank\"";
            case SCORE -> " class=\"n score\"";
            default -> numbers[column] ? " class=\"n\"" : "";
        };
    }

    @Override
    void writeEnd(List<String> notes) throws IOException {
        sink.print("<section class=\"notes\" aria-label=\"Notes\"><p>" + HtmlText.count(rows, "row")
                + (grouped && rows > 0 ? " in " + HtmlText.count(groups, "group") : "") + "</p><ul>\n");
        for (String note : notes) {
            sink.print("<li>" + HtmlText.isolate(note) + "</li>\n");
        }
        sink.print("</ul></section>\n</main>\n<footer>Ranked by Podium</footer>\n</body>\n</html>\n");
    }
}
