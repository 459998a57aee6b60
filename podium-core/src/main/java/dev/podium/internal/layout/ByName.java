package dev.podium.internal.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the separator and the header of a file by the names that are asked of it. */
final class ByName {
    private final Samples samples;
    private final HeaderRules rules;
    private final List<String> names;

    private ByName(Samples samples, HeaderRules rules, List<String> names) {
        this.samples = samples;
        this.rules = rules;
        this.names = names;
    }

    /** Returns the reading whose header holds all the names, if there is one. */
    static @Nullable Reading find(Samples samples, HeaderRules rules, List<String> names) {
        return new ByName(samples, rules, names).find();
    }

    private @Nullable Reading find() {
        for (Sample sample : samples.candidates) {
            int row = headerIn(sample);
            if (row >= 0 && (samples.given || headsTable(sample, row))) {
                return new Reading(sample, row);
            }
        }
        if (samples.given) {
            return null;
        }
        Sample lines = samples.oneColumn();
        int row = headerIn(lines);
        return row < 0 || belongsToTable(lines.rows.get(row)) ? null : new Reading(lines, row);
    }

    private int headerIn(Sample sample) {
        if (!samples.startsAtHeader) {
            return rules.rowWith(sample, names);
        }
        return !sample.rows.isEmpty() && Names.hasAll(sample.rows.get(0).cells(), names) ? 0 : -1;
    }

    /** One name far down may be only a piece of a cell, such as a genre between bars. */
    private boolean headsTable(Sample sample, int index) {
        Sample.Row row = sample.rows.get(index);
        if (row.count < 2 || index == 0 || names.size() > 1) {
            return row.count > 1;
        }
        Sample table = samples.table();
        if (table == null) {
            return sample.isUnbrokenFrom(index);
        }
        Sample.Row same = table.rowAt(row.start);
        return table == sample
                || same == null
                || table.isTitle(same)
                || same.count != table.usual()
                || same.start == table.rows.get(table.firstFullRow()).start;
    }

    /** Returns whether a line is a row or the title of a table, and so is not the header of a single column. */
    private boolean belongsToTable(Sample.Row line) {
        Sample table = samples.table();
        if (table == null || table.rows.isEmpty()) {
            return false;
        }
        Sample.Row same = table.rowAt(line.start);
        return (same != null && same.count > 1)
                || rules.judge(table, table.firstFullRow()) == HeaderRules.Verdict.HEADER;
    }
}
