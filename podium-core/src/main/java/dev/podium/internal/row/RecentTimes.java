package dev.podium.internal.row;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.ShortNumbers;
import dev.podium.internal.text.TextFunction;

/** Remembers the part of each day, or hour of the day, that Unix times fall in, and that of recent dates. */
final class RecentTimes implements TextFunction {
    private static final int DAYS = 1 << 15;
    private static final int DATE_BITS = 12;
    private static final int NOWHERE = -1;

    private final TextFunction part;
    private final boolean hourly;
    private final Numbers seconds = new Numbers(1);

    /** Two words for each day and then for each date: the result, and in the last byte its length, which is not 0. */
    private final long[] results = new long[2 * (DAYS + (1 << DATE_BITS))];

    /** The text and length of the date that each place was last given to. */
    private final long[] dates = new long[2 << DATE_BITS];

    RecentTimes(Call call) {
        part = call.open();
        hourly = call.name().equals("hour");
    }

    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        int at = to - from < 8 || to - from > 15 ? NOWHERE : 2 * placeOf(bytes, from, to);
        ByteBuf data = out.data;
        data.reserve(16);
        int start = data.size;
        if (at >= 0 && results[at + 1] != 0) {
            Swar.putWord(data.bytes, start, results[at]);
            Swar.putWord(data.bytes, start + 8, results[at + 1]);
            data.size = start + (int) (results[at + 1] >>> 56);
            out.endPiece();
            return;
        }
        part.apply(bytes, from, to, out);
        if (at >= 0 && data.size > start) {
            results[at] = Swar.word(data.bytes, start);
            results[at + 1] = Swar.prefix(Swar.word(data.bytes, start + 8), 7) | (long) (data.size - start) << 56;
        }
    }

    private int placeOf(byte[] bytes, int from, int to) {
        // No byte of valid text is the mark given here, so only digits pass.
        if ((to - from == 9 || to - from == 10)
                && bytes[from] > '0'
                && NumberSyntax.isDigit(bytes[from + 4])
                && ShortNumbers.read(bytes, from, to, (byte) 0xFF, seconds, 0)) {
            long place = hourly ? seconds.unscaled[0] / 3600 % 24 : seconds.unscaled[0] / 86_400;
            return place < DAYS ? (int) place : NOWHERE;
        }
        long first = Swar.word(bytes, from);
        long second = Swar.prefix(Swar.word(bytes, from + 8), to - from - 8) | (long) (to - from) << 56;
        int place = (int) (((first ^ (second << 8)) * 0x9E3779B97F4A7C15L) >>> (64 - DATE_BITS));
        if (dates[2 * place] != first || dates[2 * place + 1] != second) {
            dates[2 * place] = first;
            dates[2 * place + 1] = second;
            results[2 * (DAYS + place) + 1] = 0;
        }
        return DAYS + place;
    }
}
