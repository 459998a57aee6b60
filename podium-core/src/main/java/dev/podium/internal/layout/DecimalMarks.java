package dev.podium.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Dialect;
import dev.podium.model.DecimalMark;
import java.util.List;

/** Settles a column's decimal mark by the first value in the file's head that only one style can read. */
public final class DecimalMarks {
    private final Layout layout;
    private final int[] columns;
    private final NumberReader reader;
    private final HeadScanner scanner;

    /** Where the next row starts. */
    private int at;

    private DecimalMarks(Layout layout, int[] columns, Plan options) {
        this.layout = layout;
        this.columns = columns;
        reader = new NumberReader(new MissingValues(options.get(Option.MISSING)));
        scanner = HeadScanner.of(layout, columns);
        at = (int) layout.start();
    }

    /** Returns the style of a column about which the head says nothing. */
    public static NumberStyle unsettled(Plan options, String delimiter) {
        if (options.has(Option.DECIMAL)) {
            return options.get(Option.DECIMAL) == DecimalMark.COMMA ? NumberStyle.GIVEN_COMMA : NumberStyle.GIVEN_POINT;
        }
        return delimiter.equals(";") ? NumberStyle.OPEN_SEMICOLON : NumberStyle.OPEN;
    }

    static void settle(HeadText text, Layout layout, List<ColumnRef> numeric, Plan options) {
        String delimiter = layout.dialect().delimiter();
        int[] columns = new int[numeric.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = layout.indexOf(numeric.get(i));
            layout.styles().put(columns[i], unsettled(options, delimiter));
        }
        if (columns.length == 0
                || options.has(Option.DECIMAL)
                || layout.dialect().kind() == Dialect.Kind.LOG) {
            return;
        }
        DecimalMarks marks = new DecimalMarks(layout, columns, options);
        // An open column is read with the point, or else refused. So the rest of the head is read only if the point is
        // in doubt.
        if (marks.leavesOpen(text) && !text.whole && mayDoubtPoint(text.full(), delimiter)) {
            marks.leavesOpen(text.full());
        }
    }

    /** Returns whether a cell may be a number with a comma or, between semicolons, with a point. */
    private static boolean mayDoubtPoint(HeadText text, String delimiter) {
        if (delimiter.equals(",")) {
            return mayStartNumberAfter('"', text);
        }
        return mayStartNumberAfter(',', text) || (delimiter.equals(";") && mayStartNumberAfter('.', text));
    }

    private static boolean mayStartNumberAfter(char mark, HeadText text) {
        byte[] bytes = text.data.bytes;
        for (int at = 0; (at = Swar.indexOf(bytes, at, text.end, mark) + 1) < text.end; ) {
            // E2 starts the minus sign.
            if (NumberSyntax.isDigit(bytes[at]) || bytes[at] == '-' || bytes[at] == '+' || bytes[at] == (byte) 0xE2) {
                return true;
            }
        }
        return false;
    }

    /** Reads the rows that are new in a text, and returns whether a column is still open after them. */
    private boolean leavesOpen(HeadText text) {
        boolean open = true;
        // Short stretches first, since the first few rows usually settle it.
        for (int stretch = 1 << 8; open && at < text.end; stretch = Math.min(4 * stretch, 1 << 28)) {
            int stop = text.afterLine(Math.min(text.end - 1, at + stretch));
            int next = scanner.scan(text, at, stop);
            open = settleBy(scanner.batch);
            if (next == at && stop == text.end) {
                break;
            }
            at = next;
        }
        return open;
    }

    private boolean settleBy(Batch batch) {
        boolean anyOpen = false;
        for (int i = 0; i < columns.length; i++) {
            NumberStyle style = requireNonNull(layout.styles().get(columns[i]));
            for (int row = 0; row < batch.size && style.isOpen(); row++) {
                NumberStyle only = reader.onlyStyle(batch.data.bytes, batch.cells(i).from[row], batch.cells(i).to[row]);
                style = only != null ? only : style;
            }
            layout.styles().put(columns[i], style);
            anyOpen |= style.isOpen();
        }
        return anyOpen;
    }
}
