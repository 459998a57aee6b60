package dev.podium.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.number.MissingValues;
import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.scan.RecordScanner;
import dev.podium.model.DecimalMark;
import java.util.List;
import java.util.Map;

/** Settles a column's decimal mark by the first value in the file's head that only one style can read. */
public final class DecimalMarks {
    private DecimalMarks() {}

    /** Returns the style of a column about which the head says nothing. */
    public static NumberStyle unsettled(Plan options, String delimiter) {
        if (options.has(Option.DECIMAL)) {
            return options.get(Option.DECIMAL) == DecimalMark.COMMA ? NumberStyle.GIVEN_COMMA : NumberStyle.GIVEN_POINT;
        }
        return delimiter.equals(";") ? NumberStyle.OPEN_SEMICOLON : NumberStyle.OPEN;
    }

    static void settle(HeadText text, Layout layout, List<ColumnRef> numeric, Plan options) {
        int[] columns = new int[numeric.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = layout.indexOf(numeric.get(i));
            layout.styles().put(columns[i], unsettled(options, layout.dialect().delimiter()));
        }
        if (columns.length == 0 || options.has(Option.DECIMAL)) {
            return;
        }
        NumberReader reader = new NumberReader(new MissingValues(options.get(Option.MISSING)));
        RecordScanner scanner = layout.dialect().scanner(columns, layout.names());
        Batch batch = new Batch(text.data, columns.length, new Faults() {
            @Override
            public void report(int file, long offset, Severity severity, String problem) {
                // The scan proper will meet the same bad rows.
            }
        });
        int size = text.data.size;
        boolean open = true;
        // Short stretches first, since the first few rows usually settle it.
        for (int at = (int) layout.start(), stretch = 1 << 9;
                open && at < text.end;
                stretch = Math.min(2 * stretch, 1 << 28)) {
            int stop = text.afterLine(Math.min(text.end - 1, at + stretch));
            batch.size = 0;
            int next = scanner.scan(batch, at, stop);
            open = (next > at || stop < text.end) && settleBy(batch, columns, reader, layout.styles());
            text.data.size = size;
            at = next;
        }
    }

    /** Returns whether a column is still open. */
    private static boolean settleBy(Batch batch, int[] columns, NumberReader reader, Map<Integer, NumberStyle> styles) {
        boolean anyOpen = false;
        for (int i = 0; i < columns.length; i++) {
            NumberStyle style = requireNonNull(styles.get(columns[i]));
            for (int row = 0; row < batch.size && style.isOpen(); row++) {
                NumberStyle only = reader.onlyStyle(batch.data.bytes, batch.cells[i].from[row], batch.cells[i].to[row]);
                style = only != null ? only : style;
            }
            styles.put(columns[i], style);
            anyOpen |= style.isOpen();
        }
        return anyOpen;
    }
}
