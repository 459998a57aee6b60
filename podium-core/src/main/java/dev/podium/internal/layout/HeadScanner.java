package dev.podium.internal.layout;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.scan.RecordScanner;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Scans the rows of a file's head. A thread keeps its last one, since making one costs more than a head's rows do. */
final class HeadScanner implements Faults {
    /** Heads are read on Podium's own threads, which end when that is done. */
    private static final ThreadLocal<@Nullable HeadScanner> LAST = new ThreadLocal<>();

    final Batch batch;

    private final Layout layout;
    private final int[] columns;
    private final RecordScanner scanner;

    private HeadScanner(Layout layout, int[] columns) {
        this.layout = layout;
        this.columns = columns;
        scanner = layout.dialect().scanner(columns, layout.names());
        batch = new Batch(new ByteBuf(), columns.length, this);
    }

    static HeadScanner of(Layout layout, int[] columns) {
        HeadScanner last = LAST.get();
        if (last == null
                || !last.layout.dialect().isSame(layout.dialect())
                || !last.layout.names().equals(layout.names())
                || !Arrays.equals(last.columns, columns)) {
            last = new HeadScanner(layout, columns);
            LAST.set(last);
        }
        return last;
    }

    /** Fills the batch with the first rows of a stretch, and returns where the next starts. */
    int scan(HeadText text, int from, int to) {
        batch.clear();
        batch.data.size = 0;
        batch.data.add(text.data.bytes, from, to);
        return from + scanner.scan(batch, 0, to - from);
    }

    @Override
    public void report(int file, long offset, Severity severity, String problem) {
        // The scan proper will meet the same bad rows.
    }
}
