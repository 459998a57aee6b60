package dev.podium.internal.layout;

import dev.podium.error.BadQueryException;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.read.BlockReader;
import dev.podium.internal.read.OpenRange;
import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.model.InputFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The head of a file with delimiters or fields. */
final class TableHead extends Head {
    private final Samples samples;
    private final HeaderRules rules;
    private final String flagPrefix;

    private TableHead(Plan options, Samples samples, boolean lookup) {
        super(samples.text, options);
        this.samples = samples;
        rules = new HeaderRules(new MissingValues(options.get(Option.MISSING)));
        flagPrefix = lookup ? "--join-" : "--";
    }

    static @Nullable Head of(HeadText first, Plan options, boolean lookup) {
        Samples samples = Samples.ofFirstRows(first, options);
        if (!samples.likely().rows.isEmpty()) {
            return new TableHead(options, samples, lookup);
        }
        HeadText text = samples.text;
        if (text.firstText(samples.start) == text.end && samples.startsAtHeader) {
            throw new BadQueryException(text.name() + " has no text from line " + options.get(Option.HEADER_ROW)
                    + " on. Check --header-row.");
        }
        if (samples.likely().unclosedAt >= 0) {
            throw text.fault(samples.likely().unclosedAt, text.whole ? OpenRange.UNCLOSED : BlockReader.TOO_LONG);
        }
        return null;
    }

    @Override
    public List<String> names(List<String> known) {
        Reading found = known.isEmpty() ? null : byName(known, true);
        if (found != null) {
            return found.headerRow().cells();
        }
        return mayBeNamed() ? samples.likely().rows.get(likelyHeader()).cells() : List.of();
    }

    private int likelyHeader() {
        return samples.startsAtHeader ? 0 : samples.likely().firstFullRow();
    }

    @Override
    public boolean mayHave(String name, boolean thoroughly) {
        return byName(List.of(name), thoroughly) != null;
    }

    @Override
    public int width() {
        return samples.likely().width();
    }

    @Override
    public boolean seemsHeaderless() {
        return !mayBeNamed()
                || (!ByNumber.headerIsGiven(options)
                        && rules.judge(samples.likely(), likelyHeader()) == HeaderRules.Verdict.DATA);
    }

    @Override
    public boolean surelyHasHeader() {
        return ByNumber.headerIsGiven(options)
                || (mayBeNamed() && rules.judge(samples.likely(), likelyHeader()) == HeaderRules.Verdict.HEADER);
    }

    @Override
    public String describeColumns() {
        List<String> cells = samples.likely().rows.get(likelyHeader()).cells();
        byte lead = text.data.bytes[text.firstText(0)];
        if (!options.has(Option.INPUT_FORMAT) && (lead == '{' || lead == '[')) {
            return "If " + text.name() + " is JSON, write it as one object a line, as jq -c '.[]' does. "
                    + super.describeColumns();
        }
        if (!mayBeNamed() || (seemsHeaderless() && rules.holdsValues(samples.likely(), likelyHeader(), List.of()))) {
            return text.name() + " seems to have no header, so give its columns by number. Its first row is: "
                    + Names.list(cells) + ".";
        }
        if (Names.isGarbled(String.join("", cells))) {
            return super.describeColumns() + " The header " + PieceScanner.BAD_BYTES;
        }
        if (cells.size() == 1 && !Names.isOneWord(cells.get(0))) {
            return super.describeColumns() + " If that is several, give their separator with " + flagPrefix
                    + "delimiter" + (cells.get(0).contains(" ") ? ", or --input-format fields --header." : ".");
        }
        return super.describeColumns();
    }

    private boolean mayBeNamed() {
        return options.get(Option.INPUT_FORMAT) == InputFormat.FIELDS
                ? ByNumber.headerIsGiven(options)
                : !options.has(Option.NO_HEADER);
    }

    private @Nullable Reading byName(List<String> names, boolean thoroughly) {
        if (!mayBeNamed()) {
            return null;
        }
        Reading found = ByName.find(samples, rules, names);
        return found == null && thoroughly && !samples.startsAtHeader
                ? ByName.find(samples.ofAllRows(), rules, names)
                : found;
    }

    @Override
    Layout shape(Asked asked) {
        Reading reading = asked.names.isEmpty()
                ? new ByNumber(samples, rules, options, asked.widestPosition).find(flagPrefix)
                : byName(asked.names, true);
        if (reading == null) {
            List<String> likely = names(List.of());
            List<String> lacking = new ArrayList<>(asked.names);
            lacking.removeIf(name -> Names.has(likely, name));
            throw unknown(lacking.isEmpty() ? asked.names.get(0) : lacking.get(0));
        }
        if (!reading.hasHeader()) {
            return headerless(reading.sample(), asked);
        }
        Sample.Row header = reading.headerRow();
        if (asked.isEmpty() && !asked.everything) {
            long start = Math.min(reading.sample().text.length, header.next);
            return new Layout(text.name(), Dialect.of(Dialect.Kind.LINES), List.of("c1"), 1, false, start, Map.of());
        }
        return layout(reading, header.count, Math.max(header.filled, filled(reading, header.count)), asked);
    }

    private Layout headerless(Sample first, Asked asked) {
        Reading reading = new Reading(first, Reading.NO_HEADER);
        if (first.kind == Dialect.Kind.FIELDS) {
            boolean needsWidth = asked.everything || asked.widestPosition > first.width();
            int width = (needsWidth ? samples.ofAllRows().fields() : first).width();
            return layout(reading, width, width, asked);
        }
        int count = first.rows.get(0).count > 1 ? first.usual() : first.usualCount(0, 1);
        int filled = filled(reading, count);
        if (asked.everything && filled < count) {
            // Trailing separators, or a last column that is seldom filled.
            filled = filled(new Reading(samples.ofAllRows().under(first.delimiter), Reading.NO_HEADER), count);
        }
        return layout(reading, count, filled, asked);
    }

    /** Returns the last of a table's columns that holds text below the header. */
    private static int filled(Reading reading, int count) {
        List<Sample.Row> rows = reading.sample().rows;
        int filled = 1;
        for (int i = reading.header() + 1; i < rows.size(); i++) {
            filled = Math.max(filled, rows.get(i).filled <= count ? rows.get(i).filled : 0);
        }
        return filled;
    }

    private Layout layout(Reading reading, int count, int filled, Asked asked) {
        Sample sample = reading.sample();
        if (count > CsvSplitter.MAX_COLUMNS) {
            int row = reading.hasHeader() ? reading.header() : sample.firstFullRow();
            throw text.fault(sample.rows.get(row).start, "the row has more columns than the limit of 100,000.");
        }
        int width = Math.max(filled, Math.min(count, asked.widestPosition));
        List<String> names = new ArrayList<>(width);
        for (int i = 0; i < width; i++) {
            String name = reading.hasHeader() ? reading.headerRow().cells().get(i) : "";
            names.add(name.isEmpty() ? "c" + (i + 1) : name);
        }
        // Text in a column that has no name must not go unprinted.
        int most = asked.everything ? width : sample.kind == Dialect.Kind.FIELDS ? Integer.MAX_VALUE : count;
        int usual = Math.max(sample.usualCount(reading.header() + 1, 1), filled);
        Dialect dialect = new Dialect(sample.kind, sample.delimiter, filled, most, usual);
        long start = Math.min(sample.text.length, reading.hasHeader() ? reading.headerRow().next : samples.start);
        return new Layout(text.name(), dialect, names, width, reading.hasHeader(), start, new HashMap<>());
    }
}
