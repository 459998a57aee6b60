package dev.podium.conformance;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The reference's rules for single texts. */
final class Texts {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "null", "nan", "-");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

    private Texts() {}

    static String nfc(String text) {
        return Normalizer2.getNFCInstance().normalize(text);
    }

    static String lower(String text) {
        return nfc(UCharacter.toLowerCase(ULocale.ROOT, text));
    }

    static String initial(String text) {
        return text.isEmpty()
                ? ""
                : segments(BreakIterator.getCharacterInstance(ULocale.ROOT), text)
                        .get(0);
    }

    static List<String> segments(BreakIterator breaks, String text) {
        breaks.setText(text);
        List<String> segments = new ArrayList<>();
        for (int from = 0; from < text.length(); from = breaks.current()) {
            segments.add(text.substring(from, breaks.next()));
        }
        return segments;
    }

    static boolean isMissing(String cell) {
        return MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Returns a cell's number, unless it is missing. Other text makes a bad row. */
    static Optional<BigDecimal> number(String cell) {
        try {
            return isMissing(cell) ? Optional.empty() : Optional.of(new BigDecimal(cell.replaceFirst("%$", "")));
        } catch (NumberFormatException e) {
            throw new BadRow();
        }
    }

    static boolean isPlainNumber(String text) {
        return PLAIN_NUMBER.matcher(text).matches();
    }

    static int byCodePoint(String a, String b) {
        return Arrays.compare(a.codePoints().toArray(), b.codePoints().toArray());
    }

    static int compareKeys(List<String> a, List<String> b) {
        return Arrays.compare(a.toArray(String[]::new), b.toArray(String[]::new), Texts::compareKey);
    }

    private static int compareKey(String a, String b) {
        int order = Boolean.compare(isPlainNumber(b), isPlainNumber(a));
        if (order == 0 && isPlainNumber(a)) {
            order = new BigDecimal(a).compareTo(new BigDecimal(b));
        }
        return order != 0 ? order : byCodePoint(a, b);
    }

    static String quoted(String cell) {
        return '"' + cell.replace("\"", "\"\"") + '"';
    }

    static String tsvLine(List<String> cells) {
        List<String> written = cells.stream()
                .map(cell -> cell.matches("(?s)[\" ].*|.*[\t\r\n].*|.* ") ? quoted(cell) : cell)
                .toList();
        return String.join("\t", written) + "\n";
    }
}
