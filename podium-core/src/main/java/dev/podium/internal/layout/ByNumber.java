package dev.podium.internal.layout;

import dev.podium.error.BadQueryException;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Dialect;
import java.util.List;

/** Finds the separator and the header of a file whose columns are asked for by number alone. */
final class ByNumber {
    private final Samples samples;
    private final HeaderRules rules;
    private final Plan options;
    private final int widest;

    /** @param widest the highest column number that is asked for */
    ByNumber(Samples samples, HeaderRules rules, Plan options, int widest) {
        this.samples = samples;
        this.rules = rules;
        this.options = options;
        this.widest = widest;
    }

    /** @param flagPrefix what the options that settle the header start with */
    Reading find(String flagPrefix) {
        Sample sample = sample();
        int row = sample.firstFullRow();
        if (headerIsGiven(options)) {
            // A header with unnamed columns looks like a title.
            boolean unnamed =
                    sample.rows.get(0).count == sample.rows.get(row).count && rules.holdsValues(sample, row, List.of());
            return new Reading(sample, samples.startsAtHeader || unnamed ? 0 : row);
        }
        if (options.has(Option.NO_HEADER) || sample.kind == Dialect.Kind.FIELDS) {
            return new Reading(sample, Reading.NO_HEADER);
        }
        HeaderRules.Verdict verdict = rules.judge(sample, row);
        if (verdict == HeaderRules.Verdict.UNCLEAR && widest <= sample.width()) {
            List<String> cells = sample.rows.get(row).cells();
            boolean spaced = cells.size() == 1 && cells.get(0).contains(" ");
            throw new BadQueryException("The first row of " + samples.text.name() + " could be a header or data: "
                    + Names.list(cells) + ". Say which with " + flagPrefix + "header or " + flagPrefix + "no-header"
                    + (spaced ? ", or cut at spaces with --input-format fields." : "."));
        }
        return new Reading(sample, verdict == HeaderRules.Verdict.DATA ? Reading.NO_HEADER : row);
    }

    static boolean headerIsGiven(Plan options) {
        return options.has(Option.HEADER) || options.has(Option.HEADER_ROW);
    }

    private Sample sample() {
        Sample table = samples.table();
        if (table != null) {
            return !samples.given && widest < 2 && isDecimalCommas(table) ? samples.oneColumn() : table;
        }
        if (!options.has(Option.INPUT_FORMAT) && isFields(samples.fields())) {
            return samples.fields();
        }
        // A table with mostly bad rows is still better reported as one.
        for (Sample ragged : samples.candidates) {
            if (widest > 1 && ragged.rows.get(0).count >= widest) {
                return ragged;
            }
        }
        return samples.oneColumn();
    }

    /** Returns whether the commas of a would-be table stand in one column of numbers. */
    private boolean isDecimalCommas(Sample table) {
        boolean hinted = table.rows.get(0).count == 1 || options.has(Option.DECIMAL);
        return hinted && rules.allNumbers(samples.oneColumn(), 1, 0);
    }

    /** Returns whether the spaces separate columns, rather than the words of one column. */
    private boolean isFields(Sample fields) {
        int count = fields.rows.get(0).count;
        if (widest > 1) {
            return count > 1 || rules.isNumeric(fields, 1, 1);
        }
        if (count < 2 || !fields.isTable()) {
            return false;
        }
        for (int column = 0; column < count; column++) {
            if (rules.allNumbers(fields, headerIsGiven(options) ? 1 : 0, column)) {
                return true;
            }
        }
        return count > 2 && fields.isRectangle() && !headerIsGiven(options) && !options.has(Option.NO_HEADER);
    }
}
