package dev.podium.internal.row;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.AlikeNumbers;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.text.TextFunction;

/** Gives a column's time parts. It remembers that of each day, or hour of the day, of Unix times, and of recent dates. */
final class RecentTimes {
    private static final int DAYS = 1 << 15;
    private static final int DATE_BITS = 12;
    /** The place of all times that are not remembered. It stays empty. */
    private static final int NOWHERE = DAYS + (1 << DATE_BITS);

    private final TextFunction part;
    private final boolean hourly;
    private final AlikeNumbers reader = new AlikeNumbers(Batch.CAPACITY);
    private final long[] seconds = new long[Batch.CAPACITY];
    private final int[] places = new int[Batch.CAPACITY];
    private final Pieces worked = new Pieces();
    /** Two words for each day and then for each date: the result, and in the last byte its length, which is not 0. */
    private final long[] results = new long[2 * (NOWHERE + 1)];
    /** The text and length of the date that each place was last given to. */
    private final long[] dates = new long[2 << DATE_BITS];

    RecentTimes(Call call) {
        part = call.open();
        hourly = call.name().equals("hour");
    }

    /** Appends the parts to the data, and points cells at them. A row with no time gets an empty cell. */
    void apply(ByteBuf data, Cells times, int size, Cells parts) {
        boolean unix = hasUnixTime(data.bytes, times, size);
        if (unix) {
            placeSeconds(data.bytes, times, size);
        }
        data.reserve(16 * size);
        for (int row = 0; row < size; row++) {
            int place = unix ? places[row] : NOWHERE;
            int at = 2 * (place != NOWHERE ? place : placeOfDate(data.bytes, times.from[row], times.to[row]));
            if (results[at + 1] == 0) {
                workOut(data, times, row, parts, at);
                data.reserve(16 * size);
                continue;
            }
            int start = data.size;
            Swar.putWord(data.bytes, start, results[at]);
            Swar.putWord(data.bytes, start + 8, results[at + 1]);
            data.size = start + (int) (results[at + 1] >>> 56);
            parts.set(row, start, data.size);
        }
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
        for (int row = 0; row < size; row++) {
            long time = seconds[row];
            long digits = 9 + ((999_999_999 - time) >>> 63);
            int length = times.to[row] - times.from[row];
            boolean known = (allDigits || reader.wasAlike(row, length))
                    && time >= 100_000_000
                    && time < DAYS * 86_400L
                    && length == digits;
            places[row] = !known ? NOWHERE : (int) (hourly ? time / 3600 % 24 : time / 86_400);
        }
    }

    private int placeOfDate(byte[] bytes, int from, int to) {
        if (to - from < 8 || to - from > 15) {
            return NOWHERE;
        }
        long first = Swar.word(bytes, from);
        long second = Swar.prefix(Swar.word(bytes, from + 8), to - from - 8) | (long) (to - from) << 56;
        long mixed = (first ^ (first >>> 29) ^ (second << 8)) * 0x9E3779B97F4A7C15L;
        int place = (int) (mixed >>> (64 - DATE_BITS));
        if (dates[2 * place] != first || dates[2 * place + 1] != second) {
            dates[2 * place] = first;
            dates[2 * place + 1] = second;
            results[2 * (DAYS + place) + 1] = 0;
        }
        return DAYS + place;
    }

    private void workOut(ByteBuf data, Cells times, int row, Cells parts, int at) {
        worked.clear();
        part.apply(data.bytes, times.from[row], times.to[row], worked);
        ByteBuf result = worked.data;
        parts.set(row, data.size, data.size + result.size);
        data.add(result.bytes, 0, result.size);
        if (at != 2 * NOWHERE && result.size > 0) {
            results[at] = Swar.word(result.bytes, 0);
            results[at + 1] = Swar.prefix(Swar.word(result.bytes, 8), 7) | (long) result.size << 56;
        }
    }
}
