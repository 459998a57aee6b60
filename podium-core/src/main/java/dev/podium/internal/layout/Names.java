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
        List<Integer> found = new ArrayList<>();
        boolean exact = names.contains(name);
        String folded = exact ? name : fold(name);
        for (int i = 0; i < names.size(); i++) {
            if (exact ? names.get(i).equals(name) : foldsTo(names.get(i), folded)) {
                found.add(i);
            }
        }
        return found;
    }

    /** The first letter mostly decides, which spares folding whole rows of data. */
    private static boolean foldsTo(String name, String folded) {
        char first = name.isEmpty() || folded.isEmpty() ? ' ' : name.charAt(0);
        boolean differs =
                first > ' ' && first < 0x80 && folded.charAt(0) < 0x80 && (first | 0x20) != (folded.charAt(0) | 0x20);
        return !differs && fold(name).equals(folded);
    }

    public static boolean has(List<String> names, String name) {
        return !matches(names, name).isEmpty();
    }

    static boolean hasAll(List<String> names, List<String> wanted) {
        for (String name : wanted) {
            if (!has(names, name)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the number that a text of digits stands for, or -1. */
    public static int number(String text) {
        long value = text.isEmpty() ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            char c = text.charAt(i);
            value = c < '0' || c > '9' ? -1 : Math.min(Integer.MAX_VALUE, value * 10 + (c - '0'));
        }
        return (int) value;
    }

    static boolean isOneWord(String name) {
        return name.codePoints().allMatch(c -> c == '_' || Character.isLetterOrDigit(c));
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
