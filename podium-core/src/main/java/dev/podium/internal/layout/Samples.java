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
    private static final int FIRST_ROWS = 32;

    /** In order of preference, where two explain the head equally well. */
    private static final List<String> DELIMITERS = List.of("\t", "::", ";", ",", "|");

    /** Best first. With a given delimiter or format, it is only that. */
    final List<Sample> candidates = new ArrayList<>();

    final boolean given;

    /** Where the rows start, behind any {@code sep=} line and any lines above {@code --header-row}. */
    final int start;

    /** Whether the first row is the header, by {@code --header-row}. */
    final boolean startsAtHeader;

    final HeadText text;
    private final Plan options;
    private final int maxRows;
    private @Nullable Sample oneColumn;
    private @Nullable Sample fields;
    private @Nullable Samples allRows;

    /** Samples the first rows, and reads on for as long as it takes to have two. */
    static Samples ofFirstRows(HeadText text, Plan options) {
        HeadText enough = options.has(Option.HEADER_ROW) ? text.full() : text.withLines(FIRST_ROWS);
        Samples samples = new Samples(enough, options, FIRST_ROWS);
        while (samples.likely().rows.size() < 2 && samples.text.canGrow()) {
            samples = new Samples(samples.text.grown(), options, FIRST_ROWS);
        }
        return samples;
    }

    /** Returns the samples of the full head. */
    Samples ofAllRows() {
        allRows = allRows != null ? allRows : new Samples(text.full(), options, Integer.MAX_VALUE);
        return allRows;
    }

    private Samples(HeadText text, Plan options, int maxRows) {
        this.text = text;
        this.options = options;
        this.maxRows = maxRows;
        startsAtHeader = options.has(Option.HEADER_ROW);
        String delimiter = options.get(Option.DELIMITER);
        String declared = declaredDelimiter(text);
        int at = declared.isEmpty() || startsAtHeader ? 0 : text.afterLine(0);
        for (long line = 1; line < options.get(Option.HEADER_ROW) && at < text.end; line++) {
            at = text.afterLine(at);
        }
        start = at;
        boolean spaced = options.get(Option.INPUT_FORMAT) == InputFormat.FIELDS;
        given = spaced || !delimiter.isEmpty() || !declared.isEmpty();
        if (given) {
            candidates.add(spaced ? fields() : under(delimiter.isEmpty() ? declared : delimiter));
            return;
        }
        int seen = text.afterLines(start, maxRows);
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

    Sample under(String delimiter) {
        return Sample.delimited(text, start, delimiter, maxRows);
    }

    Sample oneColumn() {
        oneColumn = oneColumn != null ? oneColumn : under("");
        return oneColumn;
    }

    Sample fields() {
        fields = fields != null ? fields : Sample.fields(text, start, maxRows);
        return fields;
    }

    /** Returns the best candidate that makes a table, if any does. Nothing but separators is an empty table. */
    @Nullable
    Sample table() {
        for (Sample sample : candidates) {
            if (given || sample.isTable() || sample.rows.isEmpty()) {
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
