package dev.podium.internal.write;

import java.util.Arrays;

/** Shares a terminal's width among columns and bars. Numbers are never cut, so a row may still be too wide. */
final class TableLayout {
    private static final int FULL_BAR = 30;
    private static final int LEAST_BAR = 8;
    private static final int ROOMY_TEXT = 20;
    private static final int READABLE_TEXT = 12;
    private static final int READABLE_NAME = 4;
    private static final int LEAST_TEXT = 2;

    /** Off a terminal, a longer cell sticks out, so that it does not pad every other row to its length. */
    private static final int MOST_PADDED = 200;

    final int[] widths;

    /** The spaces between columns. */
    int gap = 2;

    /** The width of the bars, or 0 for none. */
    int bar = FULL_BAR;

    private final int[] cells;
    private final int[] least;
    private final int terminalWidth;

    /**
     * Fits the columns.
     *
     * @param names the width of each column's name
     * @param cells each column's widest cell
     * @param least each column's widest number
     * @param terminalWidth 0 for no limit
     */
    TableLayout(int[] names, int[] cells, int[] least, int terminalWidth) {
        this.cells = cells;
        this.least = least;
        this.terminalWidth = terminalWidth;
        int[] wanted = new int[names.length];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = Math.max(names[i], cells[i]);
        }
        widths = wanted.clone();
        if (terminalWidth == 0) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.min(widths[i], MOST_PADDED);
            }
            return;
        }
        bar = Math.max(LEAST_BAR, Math.min(FULL_BAR, bar - excess()));
        if (cutTo(ROOMY_TEXT, ROOMY_TEXT)) {
            return;
        }
        bar = 0;
        System.arraycopy(wanted, 0, widths, 0, widths.length);
        if (cutTo(READABLE_TEXT, READABLE_TEXT)) {
            return;
        }
        gap = 1;
        if (!cutTo(READABLE_TEXT, READABLE_NAME)) {
            cutTo(LEAST_TEXT, LEAST_TEXT);
        }
    }

    boolean isSameAs(TableLayout other) {
        return Arrays.equals(widths, other.widths) && gap == other.gap && bar == other.bar;
    }

    private int excess() {
        int total = gap * (widths.length - 1) + (bar > 0 ? gap + bar : 0);
        for (int width : widths) {
            total += width;
        }
        return total - terminalWidth;
    }

    /** Narrows the widest columns first, down to what cells and names must keep, and returns whether that was enough. */
    private boolean cutTo(int ofCells, int ofNames) {
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.min(widths[i], Math.max(least[i], terminalWidth));
        }
        for (int excess = excess(); excess > 0; excess--) {
            int widest = -1;
            for (int i = 0; i < widths.length; i++) {
                int floor = Math.max(least[i], Math.max(ofNames, Math.min(ofCells, cells[i])));
                if (widths[i] > floor && (widest < 0 || widths[i] > widths[widest])) {
                    widest = i;
                }
            }
            if (widest < 0) {
                return false;
            }
            widths[widest]--;
        }
        return true;
    }
}
