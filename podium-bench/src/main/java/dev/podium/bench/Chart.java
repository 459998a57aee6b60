package dev.podium.bench;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Draws the main workloads as bars. The chart brings its own background, so it reads on any page, light or dark. */
final class Chart {
    private static final List<String> TOOLS = List.of("Podium", "DuckDB", "Polars");
    private static final int WIDTH = 720;
    private static final int BAR_LEFT = 84;
    private static final int LONGEST_BAR = 550;
    private static final int BAR_PITCH = 19;
    private static final int GROUP_PITCH = 92;
    private static final int TOP = 62;

    record Group(String title, double podium, double duckdb, double polars) {}

    private Chart() {}

    static String svg(List<Group> groups) {
        int height = TOP + GROUP_PITCH * groups.size() - 12;
        StringBuilder svg = new StringBuilder(String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img">
                <title>Time of Podium, DuckDB and Polars on the main workloads</title>
                <style>
                text { font: 13px system-ui, sans-serif; fill: #1f2328 }
                .title { font-weight: 600 } .page { fill: #fff } .ours { fill: #0969da } .peer { fill: #9aa4af }
                @media (prefers-color-scheme: dark) {
                text { fill: #e6edf3 } .page { fill: #0d1117 } .ours { fill: #4493f8 } .peer { fill: #636e7b }
                }
                </style>
                <rect class="page" width="%1$d" height="%2$d" rx="8"/>
                <text x="20" y="28">Time of the whole process. Shorter is better; each workload has its own scale.</text>
                """, WIDTH, height));
        for (int i = 0; i < groups.size(); i++) {
            draw(groups.get(i), TOP + i * GROUP_PITCH, svg);
        }
        return svg.append("</svg>\n").toString();
    }

    private static void draw(Group group, int top, StringBuilder svg) {
        List<Double> seconds = List.of(group.podium, group.duckdb, group.polars);
        String title = group.title.replace("&", "&amp;").replace("<", "&lt;");
        svg.append("<text class=\"title\" x=\"20\" y=\"" + top + "\">" + title + "</text>\n");
        for (int i = 0; i < TOOLS.size(); i++) {
            long length = Math.max(1, Math.round(LONGEST_BAR * seconds.get(i) / Collections.max(seconds)));
            int y = top + 8 + i * BAR_PITCH;
            svg.append(String.format(
                    Locale.ROOT,
                    """
                    <text x="20" y="%d">%s</text>
                    <rect class="%s" x="%d" y="%d" width="%d" height="15" rx="2"/>
                    <text x="%d" y="%d">%s</text>
                    """,
                    y + 12,
                    TOOLS.get(i),
                    i == 0 ? "ours" : "peer",
                    BAR_LEFT,
                    y,
                    length,
                    BAR_LEFT + length + 6,
                    y + 12,
                    Table.seconds(seconds.get(i))));
        }
    }
}
