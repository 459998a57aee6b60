package dev.podium.internal.layout;

import dev.podium.internal.text.Nfc;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** How column names are compared and listed. */
public final class Names {
    private static final int MOST_LISTED = 60;
    private static final int LONGEST_LISTED = 80;

    private Names() {}

    /** Returns a name in NFC and lower case, with no space around it and single spaces within. */
    public static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        boolean gap = false;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c <= ' ' || c == '\u00A0') {
                gap = !folded.isEmpty();
            } else {
                folded.append(gap ? " " : "").append(c);
                gap = false;
            }
        }
        return Nfc.normalize(folded.toString().toLowerCase(Locale.ROOT));
    }

    /** Returns the indexes of the names that are spelled like this or, failing that, that fold alike. */
    public static List<Integer> matches(List<String> names, String name) {
        List<Integer> exact = new ArrayList<>();
        List<Integer> alike = new ArrayList<>();
        String folded = fold(name);
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equals(name)) {
                exact.add(i);
            } else if (exact.isEmpty() && fold(names.get(i)).equals(folded)) {
                alike.add(i);
            }
        }
        return exact.isEmpty() ? alike : exact;
    }

    public static boolean has(List<String> names, String name) {
        return !matches(names, name).isEmpty();
    }

    public static String list(List<String> names) {
        StringJoiner list = new StringJoiner(", ");
        for (String name : names.subList(0, Math.min(names.size(), MOST_LISTED))) {
            list.add(name.length() > LONGEST_LISTED ? name.substring(0, LONGEST_LISTED) + "..." : name);
        }
        return names.size() > MOST_LISTED ? list + " and " + (names.size() - MOST_LISTED) + " more" : list.toString();
    }

    /** Returns whether a name was read from bytes that are not in the file's encoding. */
    public static boolean isGarbled(String name) {
        return name.indexOf('\uFFFD') >= 0;
    }
}
