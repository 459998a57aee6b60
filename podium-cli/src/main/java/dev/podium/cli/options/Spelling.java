package dev.podium.cli.options;

import java.util.Collection;
import java.util.Locale;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns " Did you mean X?" for the nearest name, or the empty text if none is near. */
    public static String suggestion(String typed, Collection<String> names) {
        String word = bare(typed);
        String suggestion = "";
        int best = Math.min(2, word.length() / 3) + 1;
        for (String name : names) {
            int distance = distance(word, bare(name));
            if (word.length() > 2 && bare(name).startsWith(word)) {
                distance = Math.min(distance, 1);
            }
            if (distance < best) {
                best = distance;
                suggestion = " Did you mean " + name + "?";
            }
        }
        return suggestion;
    }

    private static String bare(String name) {
        return name.replace("-", "").toLowerCase(Locale.ROOT);
    }

    /** Counts the insertions, deletions, changes and swaps of neighbours that turn one text into the other. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                int least = i + j;
                if (i > 0 && j > 0) {
                    least = Math.min(edits[i - 1][j], edits[i][j - 1]) + 1;
                    least = Math.min(least, edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    least = Math.min(least, edits[i - 2][j - 2] + 1);
                }
                edits[i][j] = least;
            }
        }
        return edits[a.length()][b.length()];
    }
}
