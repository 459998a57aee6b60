package dev.podium.bench;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A Markdown table that is printed row by row, with its heading before the first. */
final class Table {
    private final PrintStream out;
    private final String title;
    private final List<String> columns;
    private boolean started;

    Table(PrintStream out, String title, String... columns) {
        this.out = out;
        this.title = title;
        this.columns = List.of(columns);
    }

    void row(String... cells) {
        if (!started) {
            started = true;
            out.println("\n### " + title + "\n");
            print(columns);
            out.println("|---|" + "--:|".repeat(columns.size() - 1));
        }
        print(List.of(cells));
    }

    private void print(List<String> cells) {
        out.println(
                cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, seconds < 0.3 ? "%.3f s" : "%.2f s", seconds);
    }

    static String megabytes(long bytes) {
        return String.format(Locale.ROOT, bytes < 10_000_000 ? "%.2f MB" : "%,.0f MB", bytes / 1e6);
    }

    /** Rounds down, so that a ratio just short of its target never reads as the target. */
    static String ratio(double ratio) {
        return BigDecimal.valueOf(ratio).setScale(2, RoundingMode.FLOOR) + "x";
    }

    static String atLeast(double target, double ratio) {
        return verdict(BigDecimal.valueOf(target).stripTrailingZeros().toPlainString() + "x", ratio >= target);
    }

    static String verdict(String target, boolean met) {
        return target + (met ? ", met" : ", **missed**");
    }
}
