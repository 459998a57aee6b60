package dev.podium.internal.layout;

import dev.podium.internal.bytes.Swar;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.LineEnds;
import dev.podium.model.InputFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The head of a delimited file under each delimiter that it might have. */
final class Samples {
    /** In order of preference, where two explain the head equally well. */
    private static final List<String> DELIMITERS = List.of("\t", "::", ";", ",", "|");

    /** Best first. With a given delimiter or format, it is only that. */
    final List<Sample> candidates = new ArrayList<>();

    final boolean given;

    /** Where the rows start, behind any {@code sep=} line and any lines above {@code --header-row}. */
    final int start;

    private final HeadText text;
    private final int maxRows;

    Samples(HeadText text, Plan options, int maxRows) {
        this.text = text;
        this.maxRows = maxRows;
        String delimiter = options.get(Option.DELIMITER);
        String declared = declaredDelimiter(text);
        int at = declared.isEmpty() || options.has(Option.HEADER_ROW) ? 0 : text.afterLine(0);
        for (long line = 1; line < options.get(Option.HEADER_ROW) && at < text.end; line++) {
            at = text.afterLine(at);
        }
        start = at;
        boolean fields = options.get(Option.INPUT_FORMAT) == InputFormat.FIELDS;
        given = fields || !delimiter.isEmpty() || !declared.isEmpty();
        if (given) {
            candidates.add(fields ? fields() : under(delimiter.isEmpty() ? declared : delimiter));
            return;
        }
        int seen = start;
        for (int line = 0; line < Math.min(maxRows, 1 << 20) && seen < text.end; line++) {
            seen = text.afterLine(text.firstText(seen));
        }
        for (String candidate : DELIMITERS) {
            if (Swar.indexOf(text.data.bytes, start, seen, candidate.charAt(0)) < seen) {
                insert(under(candidate));
            }
        }
    }

    /** Reads the line that Excel understands: {@code sep=;}, maybe in quotes or followed by separators. */
    private static String declaredDelimiter(HeadText text) {
        int end = Math.min(LineEnds.next(text.data.bytes, 0, text.end), 1 << 10);
        String line = text.data.text(0, end).replace("\"", "");
        if (line.length() < 5 || !line.regionMatches(true, 0, "sep=", 0, 4)) {
            return "";
        }
        String delimiter = line.startsWith("::", 4) ? "::" : line.substring(4, 5);
        return line.substring(4).replace(delimiter, "").isBlank() ? delimiter : "";
    }

    private void insert(Sample sample) {
        int at = 0;
        while (at < candidates.size() && !sample.isBetterThan(candidates.get(at))) {
            at++;
        }
        candidates.add(at, sample);
    }

    private Sample under(String delimiter) {
        return Sample.delimited(text.data.bytes, start, text.end, delimiter, maxRows);
    }

    Sample oneColumn() {
        return under("");
    }

    Sample fields() {
        return Sample.fields(text.data.bytes, start, text.end, maxRows);
    }

    /** Returns the best candidate that makes a table, if any does. */
    @Nullable
    Sample table() {
        for (Sample sample : candidates) {
            if (given || sample.isTable()) {
                return sample;
            }
        }
        return null;
    }

    Sample likely() {
        Sample table = table();
        return table != null ? table : oneColumn();
    }
}
