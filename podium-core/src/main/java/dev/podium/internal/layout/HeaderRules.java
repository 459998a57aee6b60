package dev.podium.internal.layout;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.number.NumberSyntax;
import java.util.List;

/** Decides which row of a sample is the header. */
final class HeaderRules {
    /** What a row is, as far as the rows below it tell. */
    enum Verdict {
        HEADER,
        DATA,
        UNCLEAR
    }

    private final MissingValues missing;

    HeaderRules(MissingValues missing) {
        this.missing = missing;
    }

    /** Returns the first row that holds all the names and is not in the midst of data, or -1. */
    int rowWith(Sample sample, List<String> names) {
        int title = -1;
        for (int index = 0; index < sample.rows.size(); index++) {
            Sample.Row row = sample.rows.get(index);
            if (!Names.hasAll(row.cells(), names)
                    || (index > sample.firstFullRow() && holdsValues(sample, index, names))) {
                continue;
            }
            // A title may repeat a column's name, as "Sales" does above "store,sales".
            if (!sample.isTitle(row)) {
                return title < 0 || (index == sample.firstFullRow() && !holdsValues(sample, index, names))
                        ? index
                        : title;
            }
            title = title < 0 ? index : title;
        }
        return title;
    }

    /** Returns whether a row has a number that is no name: not one asked for, nor a year that heads a column. */
    boolean holdsValues(Sample sample, int index, List<String> names) {
        List<String> cells = sample.rows.get(index).cells();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (isYear(cell)
                    ? isYear(cell(sample, index - 1, column)) || isYear(cell(sample, index + 1, column))
                    : isNumber(cell) && !names.contains(cell)) {
                return true;
            }
        }
        return false;
    }

    private static String cell(Sample sample, int index, int column) {
        List<String> cells = index >= 0 && index < sample.rows.size()
                ? sample.rows.get(index).cells()
                : List.of();
        return column < cells.size() ? cells.get(column) : "";
    }

    private static boolean isYear(String cell) {
        return cell.length() == 4 && (cell.startsWith("19") || cell.startsWith("20")) && Names.number(cell) > 0;
    }

    /** A header has text above columns of numbers, and data has numbers there. */
    Verdict judge(Sample sample, int index) {
        List<String> cells = sample.rows.get(index).cells();
        boolean text = false;
        boolean numbers = false;
        boolean gaps = false;
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (!cell.isEmpty() && isNumeric(sample, index + 1, column)) {
                numbers |= isNumber(cell);
                gaps |= missing.contains(cell);
                text |= !isNumber(cell) && !missing.contains(cell);
            }
        }
        if (text) {
            return numbers ? Verdict.UNCLEAR : Verdict.HEADER;
        }
        boolean alone = sample.rows.size() == 1 && sample.lastRowHasNumber();
        return numbers || gaps || alone || holdsValues(sample, index, List.of()) ? Verdict.DATA : Verdict.UNCLEAR;
    }

    /** Returns whether at least half of a column's values, from a row on, are numbers. */
    boolean isNumeric(Sample sample, int firstRow, int column) {
        int numbers = 0;
        int texts = 0;
        for (int index = firstRow; index < sample.rows.size(); index++) {
            String cell = cell(sample, index, column);
            if (isNumber(cell)) {
                numbers++;
            } else if (!missing.contains(cell)) {
                texts++;
            }
        }
        return numbers > 0 && numbers >= texts;
    }

    /** Returns whether all rows from one on have a number, or a missing value, in a column. */
    boolean allNumbers(Sample sample, int firstRow, int column) {
        for (int index = firstRow; index < sample.rows.size(); index++) {
            String cell = cell(sample, index, column);
            if (cell.isEmpty() || !(isNumber(cell) || missing.contains(cell))) {
                return false;
            }
        }
        return firstRow < sample.rows.size();
    }

    static boolean isNumber(String cell) {
        if (cell.isEmpty() || (cell.charAt(0) > '9' && cell.charAt(0) < 0x80)) {
            return false;
        }
        ByteBuf bytes = ByteBuf.of(cell);
        return new NumberSyntax().readsEitherWay(bytes.bytes, 0, bytes.size, new Decimal());
    }
}
