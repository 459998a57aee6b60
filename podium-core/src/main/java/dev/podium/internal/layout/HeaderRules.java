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
    private final NumberSyntax syntax = new NumberSyntax();
    private final Decimal ignored = new Decimal();

    HeaderRules(MissingValues missing) {
        this.missing = missing;
    }

    /** Returns the first row that holds all the names and is not in the midst of data, or -1. */
    int rowWith(Sample sample, List<String> names) {
        int title = -1;
        for (int index = 0; index < sample.rows.size(); index++) {
            Sample.Row row = sample.rows.get(index);
            if (!holdsAll(row, names) || continuesData(sample, index)) {
                continue;
            }
            // A title may repeat a column's name, as "Sales" does above "store,sales".
            if (!sample.isTitle(row)) {
                return title < 0 || (index == sample.firstFullRow() && judge(sample, index) != Verdict.DATA)
                        ? index
                        : title;
            }
            title = title < 0 ? index : title;
        }
        return title;
    }

    static boolean holdsAll(Sample.Row row, List<String> names) {
        for (String name : names) {
            if (!Names.has(row.cells(), name)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a row has numbers just where the row above it does, and that is not the first full row. */
    private boolean continuesData(Sample sample, int index) {
        int first = sample.firstFullRow();
        if (index <= first + 1) {
            return false;
        }
        List<String> cells = sample.rows.get(index).cells();
        List<String> above = sample.rows.get(index - 1).cells();
        boolean anyNumber = false;
        for (int column = 0; column < cells.size() && cells.size() == above.size(); column++) {
            if (isNumber(cells.get(column)) != isNumber(above.get(column))) {
                return false;
            }
            anyNumber |= isNumber(cells.get(column));
        }
        return anyNumber;
    }

    /** A header has text above columns of numbers, and data has numbers there. */
    Verdict judge(Sample sample, int index) {
        List<String> cells = sample.rows.get(index).cells();
        boolean text = false;
        boolean numbers = false;
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (!cell.isEmpty() && (index == sample.rows.size() - 1 || isNumeric(sample, index + 1, column))) {
                boolean value = isNumber(cell) || missing.contains(cell);
                numbers |= value;
                text |= !value && index < sample.rows.size() - 1;
            }
        }
        return text == numbers ? Verdict.UNCLEAR : text ? Verdict.HEADER : Verdict.DATA;
    }

    /** Returns whether at least half of a column's values, from a row on, are numbers. */
    boolean isNumeric(Sample sample, int firstRow, int column) {
        int numbers = 0;
        int texts = 0;
        for (Sample.Row row : sample.rows.subList(firstRow, sample.rows.size())) {
            if (column < row.cells().size() && !missing.contains(row.cells().get(column))) {
                boolean number = isNumber(row.cells().get(column));
                numbers += number ? 1 : 0;
                texts += number ? 0 : 1;
            }
        }
        return numbers > 0 && numbers >= texts;
    }

    /** Returns whether all rows from one on have a number in a column. */
    boolean allNumbers(Sample sample, int firstRow, int column) {
        for (Sample.Row row : sample.rows.subList(firstRow, sample.rows.size())) {
            if (column >= row.cells().size()
                    || !(isNumber(row.cells().get(column))
                            || missing.contains(row.cells().get(column)))) {
                return false;
            }
        }
        return firstRow < sample.rows.size();
    }

    private boolean isNumber(String cell) {
        ByteBuf bytes = ByteBuf.of(cell);
        return syntax.readsEitherWay(bytes.bytes, 0, bytes.size, ignored);
    }
}
