package dev.podium.internal.layout;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.scan.LogScanner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the lines that have every field of the common log format. A thread keeps one, as it does a {@link HeadScanner}. */
final class CommonLogLines implements Faults {
    private static final List<String> FIELDS = List.of("ip", "user", "time", "status", "bytes");
    private static final ThreadLocal<@Nullable CommonLogLines> KEPT = new ThreadLocal<>();

    private final Batch batch = new Batch(new ByteBuf(), FIELDS.size(), this);
    private final LogScanner scanner;

    private CommonLogLines() {
        int[] columns = new int[FIELDS.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = LogScanner.COLUMNS.indexOf(FIELDS.get(i));
        }
        scanner = new LogScanner(columns);
    }

    /** Takes a text up to just after a line end. */
    static int count(byte[] text, int end) {
        CommonLogLines counter = KEPT.get();
        if (counter == null) {
            counter = new CommonLogLines();
            KEPT.set(counter);
        }
        return counter.scan(text, end);
    }

    private int scan(byte[] text, int end) {
        batch.data.size = 0;
        batch.data.add(text, 0, end);
        int lines = 0;
        for (int at = 0; at < end; lines += batch.size) {
            batch.clear();
            at = scanner.scan(batch, at, end);
        }
        return lines;
    }

    @Override
    public void report(int file, long offset, Severity severity, String problem) {
        // Such a line is not counted.
    }
}
