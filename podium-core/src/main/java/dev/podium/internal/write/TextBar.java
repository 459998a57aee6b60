package dev.podium.internal.write;

import java.math.BigDecimal;

/** Draws a score in block characters. Where there are negative scores, bars grow both ways from an axis. */
final class TextBar {
    private static final String FULL = "█";
    private static final String[] EIGHTHS_FROM_LEFT = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};

    /** Fonts have fewer blocks that start at the right. */
    private static final String[] EIGHTHS_FROM_RIGHT = {"", "▕", "▕", "▐", "▐", "▐", FULL, FULL};

    private TextBar() {}

    static String draw(BigDecimal score, Scale scale, int width, Ink ink) {
        if (!scale.hasNegatives()) {
            return ink.positive(rightwards(eighths(score, scale, width, width)));
        }
        int cells = width - 1;
        int left = (int) Math.max(1, Math.round(scale.zero() * cells));
        if (left == cells && scale.hasPositives()) {
            left--;
        }
        String axis = ink.faint("│");
        if (score.signum() >= 0) {
            return " ".repeat(left) + axis + ink.positive(rightwards(eighths(score, scale, cells, cells - left)));
        }
        int eighths = eighths(score, scale, cells, left);
        String bar = EIGHTHS_FROM_RIGHT[eighths % 8] + FULL.repeat(eighths / 8);
        return " ".repeat(left - bar.length()) + ink.negative(bar) + axis;
    }

    /** Only a score of zero has no bar at all. */
    private static int eighths(BigDecimal score, Scale scale, int cells, int room) {
        long eighths = Math.round(scale.length(score) * cells * 8);
        return score.signum() == 0 ? 0 : (int) Math.max(1, Math.min(room * 8L, eighths));
    }

    private static String rightwards(int eighths) {
        return FULL.repeat(eighths / 8) + EIGHTHS_FROM_LEFT[eighths % 8];
    }
}
