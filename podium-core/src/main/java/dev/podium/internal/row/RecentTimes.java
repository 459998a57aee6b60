package dev.podium.internal.row;

import dev.podium.internal.number.AlikeNumbers;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.PackedKeys;
import dev.podium.internal.text.TimePart;

/** Gives the codes of a column's time parts. It remembers that of each day, or hour, of Unix times, and of recent dates. */
final class RecentTimes {
    private static final int DAYS = 1 << 15;
    private static final int DATE_BITS = 13;

    /** The place of all Unix times that are not remembered. It stays empty. */
    private static final int NOWHERE = DAYS;

    private final TimePart part;
    private final boolean hourly;
    private final AlikeNumbers reader = new AlikeNumbers(Batch.CAPACITY);
    private final long[] seconds = new long[Batch.CAPACITY];
    private final int[] places = new int[Batch.CAPACITY];
    private final int[] dayCodes = new int[NOWHERE + 1];
    private final PackedKeys texts = new PackedKeys();

    /** Three words for each place: a packed text, and its code. */
    private final long[] dates = new long[3 << DATE_BITS];

    RecentTimes(TimePart.Unit unit) {
        part = new TimePart(unit);
        hourly = unit == TimePart.Unit.HOUR;
    }

    /** Returns whether every row has the part. */
    boolean read(byte[] bytes, Cells times, int size, int[] codes) {
        if (!hasUnixTime(bytes, times, size)) {
            texts.pack(bytes, times, size);
            return recallDates(bytes, times, size, codes) >= 0;
        }
        placeSeconds(bytes, times, size);
        return recallDays(size, codes) >= 0 || learnDays(bytes, times, size, codes) >= 0;
    }

    /** Guesses from the first cell that is long enough. A date has a hyphen there. */
    private static boolean hasUnixTime(byte[] bytes, Cells times, int size) {
        int row = 0;
        while (row < size && times.to[row] - times.from[row] < 9) {
            row++;
        }
        return row < size && NumberSyntax.isDigit(bytes[times.from[row] + 4]);
    }

    /** Only nine or ten digits with no leading zero are surely seconds. */
    private void placeSeconds(byte[] bytes, Cells times, int size) {
        boolean allDigits = reader.read(bytes, times.from, times.to, size, (byte) '.', 0, seconds);
        for (int row = 0; !allDigits && row < size; row++) {
            seconds[row] = reader.wasAlike(row, times.to[row] - times.from[row]) ? seconds[row] : 0;
        }
        for (int row = 0; row < size; row++) {
            long time = seconds[row];
            long digits = 9 + ((999_999_999 - time) >>> 63);
            boolean known = time >= 100_000_000 && time < DAYS * 86_400L && times.to[row] - times.from[row] == digits;
            places[row] = !known ? NOWHERE : (int) (hourly ? time / 3600 % 24 : time / 86_400);
        }
    }

    /** This and the next two return a negative number if some row is left without a code. */
    private int recallDays(int size, int[] codes) {
        int any = 0;
        for (int row = 0; row < size; row++) {
            codes[row] = dayCodes[places[row]];
            any |= codes[row] - 1;
        }
        return any;
    }

    private int learnDays(byte[] bytes, Cells times, int size, int[] codes) {
        int any = 0;
        for (int row = 0; row < size; row++) {
            if (codes[row] == TimePart.NONE) {
                codes[row] = part.codeOf(bytes, times.from[row], times.to[row]);
                dayCodes[places[row]] = places[row] == NOWHERE ? TimePart.NONE : codes[row];
                any |= codes[row] - 1;
            }
        }
        return any;
    }

    private int recallDates(byte[] bytes, Cells times, int size, int[] codes) {
        int any = 0;
        for (int row = 0; row < size; row++) {
            long first = texts.firsts[row];
            long second = texts.seconds[row];
            int at = 3 * (int) (((first ^ (first >>> 29) ^ (second << 8)) * 0x9E3779B97F4A7C15L) >>> (64 - DATE_BITS));
            codes[row] = dates[at] == first && dates[at + 1] == second
                    ? (int) dates[at + 2]
                    : learnDate(bytes, times, row, at);
            any |= codes[row] - 1;
        }
        return any;
    }

    private int learnDate(byte[] bytes, Cells times, int row, int at) {
        int code = part.codeOf(bytes, times.from[row], times.to[row]);
        if (times.to[row] - times.from[row] <= PackedKeys.SHORT) {
            dates[at] = texts.firsts[row];
            dates[at + 1] = texts.seconds[row];
            dates[at + 2] = code;
        }
        return code;
    }
}
