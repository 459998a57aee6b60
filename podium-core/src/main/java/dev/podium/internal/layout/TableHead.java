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
import org.jspecify.annotations.Nullable;

/** The head of a file with delimiters or fields: which of those it has, and where its header is. */
final class TableHead extends Head {
    private static final int FEW_ROWS = 32;

    /** A sample and its header row, or -1. */
    private record Reading(Sample sample, int header) {}

    private final Samples samples;
    private final HeaderRules rules;
    private final String flagPrefix;
    private @Nullable Samples allRows;

    private TableHead(HeadText text, Plan options, Samples samples, boolean lookup) {
        super(text, options);
        this.samples = samples;
        rules = new HeaderRules(new MissingValues(options.get(Option.MISSING)));
        flagPrefix = lookup ? "--join-" : "--";
    }

    static @Nullable Head of(HeadText first, Plan options, boolean lookup) {
        HeadText text = first;
        Samples samples = new Samples(text, options, FEW_ROWS);
        while (samples.likely().rows.size() < 2 && text.canGrow()) {
            text = text.grown();
            samples = new Samples(text, options, FEW_ROWS);
        }
        if (!samples.likely().rows.isEmpty()) {
            return new TableHead(text, options, samples, lookup);
        }
        int at = text.firstText(samples.start);
        if (at == text.end && options.has(Option.HEADER_ROW)) {
            throw new BadQueryException(text.name() + " has no text from line " + options.get(Option.HEADER_ROW)
                    + " on. Check --header-row.");
        }
        if (at < text.end && new CsvSplitter(samples.likely().delimiter).split(text.data.bytes, at, text.end) < 0) {
            throw text.fault(at, text.whole ? OpenRange.UNCLOSED : BlockReader.TOO_LONG);
        }
        return null;
    }

    @Override
    public List<String> names(List<String> known) {
        Reading found = known.isEmpty() ? null : byName(known);
        if (found != null) {
            return found.sample.rows.get(found.header).cells();
        }
        Sample sample = samples.likely();
        int row = options.has(Option.HEADER_ROW) ? 0 : sample.firstFullRow();
        return mayBeNamed() ? sample.rows.get(row).cells() : List.of();
    }

    @Override
    public boolean mayHave(String name) {
        return byName(List.of(name)) != null;
    }

    @Override
    public int width() {
        return samples.likely().width();
    }

    @Override
    public String describeColumns() {
        List<String> names = names(List.of());
        Sample sample = samples.likely();
        byte lead = text.data.bytes[text.firstText(0)];
        if (!options.has(Option.INPUT_FORMAT) && (lead == '{' || lead == '[')) {
            return "If " + text.name() + " is JSON, write it as one object a line, as jq -c '.[]' does. "
                    + super.describeColumns();
        }
        if (names.isEmpty() || rules.judge(sample, sample.firstFullRow()) == HeaderRules.Verdict.DATA) {
            return text.name() + " seems to have no header, so give its columns by number. Its first row is: "
                    + Names.list(sample.rows.get(sample.firstFullRow()).cells()) + ".";
        }
        boolean garbled = Names.isGarbled(String.join("", names));
        return super.describeColumns() + (garbled ? " The header " + PieceScanner.BAD_BYTES : "");
    }

    private boolean mayBeNamed() {
        return options.get(Option.INPUT_FORMAT) == InputFormat.FIELDS
                ? headerIsGiven()
                : !options.has(Option.NO_HEADER);
    }

    private boolean headerIsGiven() {
        return options.has(Option.HEADER) || options.has(Option.HEADER_ROW);
    }

    private @Nullable Reading byName(List<String> names) {
        if (!mayBeNamed()) {
            return null;
        }
        Reading found = byName(samples, names);
        if (found == null && !options.has(Option.HEADER_ROW)) {
            allRows = allRows != null ? allRows : new Samples(text, options, Integer.MAX_VALUE);
            found = byName(allRows, names);
        }
        return found;
    }

    private @Nullable Reading byName(Samples from, List<String> names) {
        for (Sample sample : from.candidates) {
            int row = headerWith(sample, names);
            if (row >= 0
                    && (from.given
                            || (sample.rows.get(row).count() > 1
                                    && (row == 0 || names.size() > 1 || sample.isTable())))) {
                return new Reading(sample, row);
            }
        }
        if (from.given) {
            return null;
        }
        Sample lines = from.oneColumn();
        int row = headerWith(lines, names);
        return row < 0 || belongsToTable(from.table(), lines.rows.get(row)) ? null : new Reading(lines, row);
    }

    private int headerWith(Sample sample, List<String> names) {
        if (!options.has(Option.HEADER_ROW)) {
            return rules.rowWith(sample, names);
        }
        return !sample.rows.isEmpty() && HeaderRules.holdsAll(sample.rows.get(0), names) ? 0 : -1;
    }

    /** Returns whether a line is a row or the title of a table, and so is not the header of a single column. */
    private boolean belongsToTable(@Nullable Sample table, Sample.Row line) {
        if (table == null) {
            return false;
        }
        for (Sample.Row row : table.rows) {
            if (row.start() == line.start() && row.count() > 1) {
                return true;
            }
        }
        return rules.judge(table, table.firstFullRow()) == HeaderRules.Verdict.HEADER;
    }

    private Reading byPosition(int widest) {
        Sample sample = sampleForPosition(widest);
        if (options.has(Option.NO_HEADER) || (sample.kind == Dialect.Kind.FIELDS && !headerIsGiven())) {
            return new Reading(sample, -1);
        }
        int row = options.has(Option.HEADER_ROW) ? 0 : sample.firstFullRow();
        HeaderRules.Verdict verdict = headerIsGiven() ? HeaderRules.Verdict.HEADER : rules.judge(sample, row);
        if (verdict == HeaderRules.Verdict.UNCLEAR && widest <= sample.width()) {
            throw new BadQueryException("The first row of " + text.name() + " could be a header or data: "
                    + Names.list(sample.rows.get(row).cells()) + ". Say which with " + flagPrefix + "header or "
                    + flagPrefix + "no-header.");
        }
        return new Reading(sample, verdict == HeaderRules.Verdict.DATA ? -1 : row);
    }

    private Sample sampleForPosition(int widest) {
        Sample table = samples.table();
        if (table != null && (samples.given || widest > 1 || !isDecimalCommas(table))) {
            return table;
        }
        Sample fields = samples.fields();
        boolean columnar = widest > 1;
        for (int column = 0;
                table == null
                        && fields.rows.get(0).count() > 1
                        && column < fields.rows.get(0).count();
                column++) {
            columnar |= fields.isTable() && rules.allNumbers(fields, 0, column);
        }
        Sample lines = samples.oneColumn();
        return lines.rows.isEmpty() || (columnar && !options.has(Option.INPUT_FORMAT)) ? fields : lines;
    }

    /** Returns whether the commas of a would-be table stand in one column of numbers. */
    private boolean isDecimalCommas(Sample table) {
        boolean hinted = table.rows.get(0).count() == 1 || options.has(Option.DECIMAL);
        Sample lines = samples.oneColumn();
        return hinted && lines.rows.size() > 1 && rules.allNumbers(lines, 1, 0);
    }

    @Override
    Layout shape(Asked asked, boolean first) {
        Reading reading = asked.names.isEmpty() ? byPosition(asked.widestPosition) : byName(asked.names);
        if (reading == null) {
            List<String> likely = names(List.of());
            throw unknown(asked.names.stream()
                    .filter(name -> !Names.has(likely, name))
                    .findFirst()
                    .orElse(asked.names.get(0)));
        }
        Sample sample = reading.sample;
        Sample.Row model = sample.rows.get(reading.header >= 0 ? reading.header : sample.firstFullRow());
        if (model.count() > CsvSplitter.MAX_COLUMNS) {
            throw text.fault(model.start(), "the row has more columns than the limit of 100,000.");
        }
        int usual = sample.usualCount(reading.header + 1, 1);
        int count = reading.header >= 0
                ? model.count()
                : Math.max(usual, sample.kind == Dialect.Kind.FIELDS ? sample.width() : 0);
        int fewest = reading.header >= 0 ? model.filled() : 1;
        for (Sample.Row row : sample.rows.subList(reading.header + 1, sample.rows.size())) {
            fewest = Math.max(fewest, row.filled() <= count ? row.filled() : 0);
        }
        int width = Math.max(fewest, Math.min(count, asked.widestPosition));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            names.add(
                    reading.header >= 0 && !model.cells().get(i).isEmpty()
                            ? model.cells().get(i)
                            : "c" + (i + 1));
        }
        // Text in a column that has no name must not go unprinted.
        int most = asked.everything ? width : sample.kind == Dialect.Kind.FIELDS ? Integer.MAX_VALUE : count;
        Dialect dialect = new Dialect(sample.kind, sample.delimiter, fewest, most, Math.max(usual, fewest));
        long start = reading.header >= 0 ? model.next() : samples.start;
        return new Layout(text.name(), dialect, names, width, reading.header >= 0, start, new HashMap<>());
    }
}
