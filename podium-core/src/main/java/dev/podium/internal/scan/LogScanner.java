package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the common and combined formats of Apache and nginx, as far along each line as the last field in use.
 *
 * <pre>
 * ip ident user [time] "method path?query protocol" status bytes "referer" "agent" anything
 * </pre>
 *
 * <p>A request that does not start with a method and a space, such as {@code -} or a TLS handshake, has four empty
 * parts. A quoted field ends at the first unescaped quote before a space or the end of the line.
 */
public final class LogScanner extends LineByLineScanner {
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
    private static final int REQUEST_PARTS = 1 << METHOD | 1 << PATH | 1 << QUERY | 1 << PROTOCOL;

    private static final long QUOTES = '"' * Swar.ONES;
    private static final long BACKSLASHES = '\\' * Swar.ONES;
    private static final long HTTP_1 = Swar.word(ByteBuf.of(" HTTP/1.").bytes, 0);

    private final int[] columns;
    private final int[] starts = new int[ALWAYS_EMPTY + 1];
    private final int[] ends = new int[ALWAYS_EMPTY + 1];

    /** A bit for each field in use. */
    private final int wanted;

    /** A bit for each field of the current line that was read. */
    private int found;

    /** Whether a quoted field of the current line has a backslash. */
    private boolean escaped;

    /** Makes a scanner for these indexes of {@link #COLUMNS}, where -1 is an empty cell. */
    public LogScanner(int[] columns) {
        this.columns = new int[columns.length];
        int bits = 0;
        for (int i = 0; i < columns.length; i++) {
            this.columns[i] = columns[i] < 0 ? ALWAYS_EMPTY : columns[i];
            bits |= columns[i] < 0 ? 0 : 1 << columns[i];
        }
        wanted = bits;
    }

    /** Tells whether a line has every field of the common format. */
    public static boolean recognises(byte[] b, int from, int to) {
        ByteBuf line = new ByteBuf();
        line.add(b, Blanks.skip(b, from, to), LineEnds.next(b, from, to));
        return new LogScanner(new int[] {IP, USER, TIME, STATUS, BYTES}).read(line, 0, line.size) == 0;
    }

    @Override
    @Nullable
    String fillRow(Batch batch, int from, int to) {
        int unread = read(batch.data, from, to);
        if (unread != 0) {
            return "The line has no readable " + COLUMNS.get(Integer.numberOfTrailingZeros(unread))
                    + " field: it is cut short, or not in the common or combined log format.";
        }
        for (int i = 0; i < columns.length; i++) {
            batch.cells(i).set(batch.size, starts[columns[i]], ends[columns[i]]);
        }
        return null;
    }

    /** Reads a line, and returns a bit for each field in use that it lacks. */
    private int read(ByteBuf data, int from, int to) {
        found = 0;
        int ipEnd = Swar.indexOf(data.bytes, from, to, ' ');
        if (ipEnd < to) {
            set(IP, from, ipEnd);
            if (wantsFrom(USER)) {
                readAfterIp(data, ipEnd + 1, to);
            }
        }
        return wanted & ~found;
    }

    private void readAfterIp(ByteBuf data, int from, int to) {
        byte[] b = data.bytes;
        int timeEnd = timeEnd(b, from, to);
        if (timeEnd < to && wantsAny(1 << USER | 1 << TIME)) {
            readUserAndTime(data, from, timeEnd);
        }
        if (timeEnd + 2 < to && wantsFrom(METHOD)) {
            escaped = false;
            readFromRequest(b, timeEnd + 3, to);
            if (escaped) {
                unescapeFields(data);
            }
        }
    }

    /** Finds the bracket before the request, or at the end of a cut line. A user's name may hold others. */
    private static int timeEnd(byte[] b, int from, int to) {
        int at = Swar.indexOf(b, from, to, ']');
        while (at + 2 < to && !opensQuote(b, at + 1, to)) {
            at = Swar.indexOf(b, at + 1, to, ']');
        }
        return at;
    }

    private void readUserAndTime(ByteBuf data, int ident, int timeEnd) {
        byte[] b = data.bytes;
        int user = Swar.indexOf(b, ident, timeEnd, ' ') + 1;
        int bracket = timeEnd - 1;
        while (bracket > user && b[bracket] != '[') {
            bracket--;
        }
        if (bracket > user && b[bracket - 1] == ' ') {
            set(USER, user, bracket - 1);
            if (wantsAny(1 << TIME) && LogTime.appendIso(b, bracket + 1, timeEnd, data)) {
                set(TIME, data.size - LogTime.ISO_LENGTH, data.size);
            }
        }
    }

    private void readFromRequest(byte[] b, int request, int to) {
        int requestEnd = closingQuote(b, request, to);
        if (requestEnd < to && wantsAny(REQUEST_PARTS)) {
            splitRequest(b, request, requestEnd);
        }
        if (wantsFrom(STATUS)) {
            int statusEnd = readNumber(STATUS, b, requestEnd + 2, to);
            if (wantsFrom(BYTES) && statusEnd + 1 < to) {
                int bytesEnd = readNumber(BYTES, b, statusEnd + 1, to);
                if (wantsFrom(REFERER)) {
                    readQuoted(AGENT, b, readQuoted(REFERER, b, bytesEnd, to), to);
                }
            }
        }
    }

    private void splitRequest(byte[] b, int from, int to) {
        int space = from;
        while (isMethodByte(b[space])) {
            space++;
        }
        boolean hasMethod = space > from && b[space] == ' ';
        int target = hasMethod ? space + 1 : to;
        int protocol = protocolStart(b, target, to);
        int targetEnd = protocol == to ? to : Math.max(target, protocol - 1);
        int pathEnd = Swar.indexOf(b, target, targetEnd, '?');
        set(METHOD, from, hasMethod ? space : from);
        set(PATH, target, pathEnd);
        set(QUERY, Math.min(pathEnd + 1, targetEnd), targetEnd);
        set(PROTOCOL, protocol, to);
    }

    private static boolean isMethodByte(int c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '-' || c == '_';
    }

    /** Returns the start of a last word like {@code HTTP/1.1} or {@code SIP/2.0}, or {@code to}. */
    private static int protocolStart(byte[] b, int from, int to) {
        int usual = to - 8;
        if (usual >= from && Swar.word(b, usual - 1) == HTTP_1 && isDigit(b[to - 1])) {
            return usual;
        }
        int version = to;
        while (version > from && (isDigit(b[version - 1]) || b[version - 1] == '.')) {
            version--;
        }
        int slash = version - 1;
        int name = slash;
        while (name > from && b[name - 1] >= 'A' && b[name - 1] <= 'Z') {
            name--;
        }
        return version < to && b[slash] == '/' && name < slash && b[name - 1] == ' ' ? name : to;
    }

    /** Reads digits or a hyphen, and returns the end of the word, whatever it holds. */
    private int readNumber(int field, byte[] b, int from, int to) {
        if (!wantsAny(1 << field)) {
            return Swar.indexOf(b, from, to, ' ');
        }
        int end = from;
        while (end < to && isDigit(b[end])) {
            end++;
        }
        if (end == from && end < to && b[end] == '-') {
            end++;
        }
        if (end > from && (end == to || b[end] == ' ')) {
            set(field, from, end);
            return end;
        }
        return Swar.indexOf(b, end, to, ' ');
    }

    /** Reads a field that the common format lacks, and returns its end, which is past {@code to} if it is cut. */
    private int readQuoted(int field, byte[] b, int from, int to) {
        if (from > to || !wantsFrom(field)) {
            return from;
        }
        if (!opensQuote(b, from, to)) {
            set(field, from, from);
            return from;
        }
        int end = closingQuote(b, from + 2, to);
        if (end < to) {
            set(field, from + 2, end);
        }
        return end + 1;
    }

    private static boolean opensQuote(byte[] b, int at, int to) {
        return at + 1 < to && b[at] == ' ' && b[at + 1] == '"';
    }

    private int closingQuote(byte[] b, int from, int to) {
        int at = from;
        while ((at = Search.either(b, at, to, QUOTES, BACKSLASHES)) < to) {
            if (b[at] == '\\') {
                escaped = true;
                at += 2;
            } else if (at + 1 == to || b[at + 1] == ' ') {
                break;
            } else {
                at++;
            }
        }
        return at;
    }

    private void unescapeFields(ByteBuf data) {
        byte[] b = data.bytes;
        for (int field = PATH; field <= AGENT; field++) {
            if ((wanted & found & 1 << field) != 0) {
                int start = data.size;
                int end = ends[field];
                for (int at = starts[field]; at < end; at++) {
                    if (b[at] == '\\' && at + 1 < end && (b[at + 1] == '"' || b[at + 1] == '\\')) {
                        at++;
                    }
                    data.add(b[at]);
                }
                set(field, start, data.size);
            }
        }
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private boolean wantsAny(int fields) {
        return (wanted & fields) != 0;
    }

    private boolean wantsFrom(int field) {
        return wanted >>> field != 0;
    }

    private void set(int field, int start, int end) {
        starts[field] = start;
        ends[field] = end;
        found |= 1 << field;
    }
}
