package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.NumberSyntax;
import java.util.List;

/**
 * Reads the common and combined formats of Apache and nginx, as far along each line as the last field in use.
 *
 * <pre>
 * ip ident user [time] "method path?query protocol" status bytes "referer" "agent" anything
 * </pre>
 */
public final class LogScanner implements RecordScanner {
    public static final List<String> COLUMNS =
            List.of("ip", "user", "time", "method", "path", "query", "protocol", "status", "bytes", "referer", "agent");

    private static final int IP = 0;
    private static final int USER = 1;
    private static final int TIME = 2;
    private static final int METHOD = 3;
    private static final int PATH = 4;
    private static final int QUERY = 5;
    private static final int PROTOCOL = 6;
    private static final int STATUS = 7;
    private static final int BYTES = 8;
    private static final int REFERER = 9;
    private static final int AGENT = 10;
    private static final int ALWAYS_EMPTY = 11;
    private static final int USER_AND_TIME = 1 << USER | 1 << TIME;
    private static final int REQUEST_PARTS = 1 << METHOD | 1 << PATH | 1 << QUERY | 1 << PROTOCOL;

    private final int[] columns;

    /** A bit for each field in use. */
    private final int wanted;

    private final LogLines lines;
    private final LogRequests requests = new LogRequests();
    private final Cells[] fields = {
        new Cells(),
        new Cells(),
        new Cells(),
        requests.methods,
        requests.paths,
        requests.queries,
        requests.protocols,
        new Cells(),
        new Cells(),
        new Cells(),
        new Cells(),
        new Cells()
    };

    /** What holds several fields, before it is split. */
    private final Cells spans = new Cells();

    /** For each row, a bit for each field in use that it lacks. */
    private final int[] lacking = new int[Batch.CAPACITY];

    private boolean anyLacking;

    /** Makes a scanner for these indexes of {@link #COLUMNS}, where -1 is an empty cell. */
    public LogScanner(int[] columns) {
        this.columns = new int[columns.length];
        int bits = 0;
        for (int i = 0; i < columns.length; i++) {
            this.columns[i] = columns[i] < 0 ? ALWAYS_EMPTY : columns[i];
            bits |= columns[i] < 0 ? 0 : 1 << columns[i];
        }
        wanted = bits;
        lines = new LogLines(wantsFrom(USER));
    }

    @Override
    public int scan(Batch batch, int from, int to) {
        int next = lines.start(batch, from, to, fields[IP]);
        requireWhole(1 << IP, batch.size);
        if (wantsFrom(USER)) {
            readUsersAndTimes(batch);
        }
        if (wantsFrom(METHOD)) {
            readRequests(batch);
        }
        for (int field = STATUS; field <= BYTES && wantsFrom(field); field++) {
            lines.readWord(batch.data.bytes, fields[field]);
            if (wantsAny(1 << field)) {
                requireNumbers(field, batch);
            }
        }
        for (int field = REFERER; field <= AGENT && wantsFrom(field); field++) {
            lines.readQuoted(batch.data.bytes, true, fields[field]);
            requireWhole(1 << field, batch.size);
        }
        if (lines.hasEscapes()) {
            unescapeRows(batch);
        }
        for (int i = 0; i < columns.length; i++) {
            System.arraycopy(fields[columns[i]].from, 0, batch.cells(i).from, 0, batch.size);
            System.arraycopy(fields[columns[i]].to, 0, batch.cells(i).to, 0, batch.size);
        }
        if (anyLacking) {
            rejectLacking(batch);
        }
        return next;
    }

    private void requireWhole(int someFields, int rows) {
        for (int row = wantsAny(someFields) ? 0 : rows; row < rows; row++) {
            if (lines.isCut(row)) {
                lack(someFields, row);
            }
        }
    }

    private void readUsersAndTimes(Batch batch) {
        lines.readThroughTime(batch.data.bytes, spans);
        if (wantsAny(USER_AND_TIME)) {
            for (int row = 0; row < batch.size; row++) {
                splitUserAndTime(batch.data, row);
            }
        }
    }

    private void splitUserAndTime(ByteBuf data, int row) {
        byte[] b = data.bytes;
        int timeEnd = spans.to[row];
        int user = Swar.indexOf(b, spans.from[row], timeEnd, ' ') + 1;
        int bracket = timeEnd - 1;
        while (bracket > user && b[bracket] != '[') {
            bracket--;
        }
        if (lines.isCut(row) || bracket <= user || b[bracket - 1] != ' ') {
            lack(USER_AND_TIME, row);
            return;
        }
        fields[USER].set(row, user, bracket - 1);
        if (wantsAny(1 << TIME) && LogTime.appendIso(b, bracket + 1, timeEnd, data)) {
            fields[TIME].set(row, data.size - LogTime.ISO_LENGTH, data.size);
        } else {
            lack(1 << TIME, row);
        }
    }

    private void readRequests(Batch batch) {
        lines.readQuoted(batch.data.bytes, false, spans);
        if (wantsAny(REQUEST_PARTS)) {
            for (int row = 0; row < batch.size; row++) {
                if (lines.isCut(row)) {
                    lack(REQUEST_PARTS, row);
                } else {
                    requests.split(batch.data.bytes, spans.from[row], spans.to[row], row);
                }
            }
        }
    }

    private void requireNumbers(int field, Batch batch) {
        Cells words = fields[field];
        for (int row = 0; row < batch.size; row++) {
            if (!isDigitsOrHyphen(batch.data.bytes, words.from[row], words.to[row])) {
                lack(1 << field, row);
            }
        }
    }

    private static boolean isDigitsOrHyphen(byte[] b, int from, int to) {
        int at = NumberSyntax.digitsEnd(b, from, to);
        return at > from ? at == to : to - from == 1 && b[from] == '-';
    }

    private void unescapeRows(Batch batch) {
        for (int row = 0; row < batch.size; row++) {
            for (int field = PATH; field <= AGENT && lines.hasEscapes(row) && lacking[row] == 0; field++) {
                if (wantsAny(1 << field)) {
                    unescape(batch.data, fields[field], row);
                }
            }
        }
    }

    private static void unescape(ByteBuf data, Cells cells, int row) {
        byte[] b = data.bytes;
        int start = data.size;
        int end = cells.to[row];
        for (int at = cells.from[row]; at < end; at++) {
            if (b[at] == '\\' && at + 1 < end && (b[at + 1] == '"' || b[at + 1] == '\\')) {
                at++;
            }
            data.add(b[at]);
        }
        cells.set(row, start, data.size);
    }

    private void lack(int someFields, int row) {
        lacking[row] |= wanted & someFields;
        anyLacking |= lacking[row] != 0;
    }

    private void rejectLacking(Batch batch) {
        for (int row = 0; row < batch.size; row++) {
            if (lacking[row] != 0) {
                batch.rejectRecord(
                        batch.records.from[row],
                        Faults.Severity.ROW,
                        "The line has no readable " + COLUMNS.get(Integer.numberOfTrailingZeros(lacking[row]))
                                + " field: it is cut short, or not in the common or combined log format.");
                batch.drop(row);
                lacking[row] = 0;
            }
        }
        anyLacking = false;
        batch.compact();
    }

    private boolean wantsAny(int someFields) {
        return (wanted & someFields) != 0;
    }

    private boolean wantsFrom(int field) {
        return wanted >>> field != 0;
    }
}
