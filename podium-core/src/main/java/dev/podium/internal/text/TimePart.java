package dev.podium.internal.text;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;

/** A part of a time: {@code 2024}, {@code 2024-03}, {@code 2024-03-09} or {@code 14}. See {@link TimeReader}. */
public final class TimePart implements TextFunction {
    /** From coarse to fine. */
    public enum Unit {
        YEAR,
        MONTH,
        DATE,
        HOUR
    }

    private final Unit unit;
    private final TimeReader time = new TimeReader();

    public TimePart(Unit unit) {
        this.unit = unit;
    }

    /** Adds no piece if the text is not a time, or does not have the part. */
    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        if (!time.read(bytes, from, to) || !time.exists() || time.finest.compareTo(unit) < 0) {
            return;
        }
        ByteBuf data = out.data;
        data.reserve(10);
        if (unit == Unit.HOUR) {
            Swar.putWord(data.bytes, data.size, twoDigits(time.hour));
            data.size += 2;
        } else {
            long year = twoDigits(time.year / 100) | twoDigits(time.year % 100) << 16;
            Swar.putWord(data.bytes, data.size, year | ('-' | twoDigits(time.month) << 8 | '-' << 24) << 32);
            Swar.putWord(data.bytes, data.size + 8, twoDigits(time.day));
            data.size += unit == Unit.YEAR ? 4 : unit == Unit.MONTH ? 7 : 10;
        }
        out.endPiece();
    }

    private static long twoDigits(int value) {
        long tens = '0' + value / 10L;
        long ones = '0' + value % 10L;
        return tens | ones << 8;
    }

    /** Returns the cause and the remedy, as two sentences that call the text "it", for a text that gave no piece. */
    public static String whyNot(String text) {
        ByteBuf encoded = ByteBuf.of(text);
        TimeReader time = new TimeReader();
        if (!time.read(encoded.bytes, 0, encoded.size)) {
            return whyUnreadable(text.strip());
        }
        if (!time.exists()) {
            return "It names a day or a time of day that does not exist. The order is year, month, day.";
        }
        return switch (time.finest) {
            case YEAR -> "It is a year alone. Use year(), or give a whole date such as 2024-03-09.";
            case MONTH -> "It has no day. Use year() or month(), or give a whole date such as 2024-03-09.";
            case DATE -> "It has no time of day. Use date(), or give a time such as 2024-03-09 14:30.";
            case HOUR -> throw new IllegalArgumentException("This time has every part: " + text);
        };
    }

    private static String whyUnreadable(String text) {
        if (text.matches("(?s)\\d{1,2}([-/.]) ?\\d{1,2}\\1 ?(\\d{2}|\\d{4})([ T,].*)?")) {
            return "It is ambiguous, as day-first and month-first dates look alike. Write the year first, as in"
                    + " 2024-03-09, or take a part of it with match().";
        }
        if (text.matches("[-+]?\\d+(\\.\\d+)?")) {
            return "It is a number that is no year, date or Unix time. Give seconds in 9 or 10 digits, or"
                    + " milliseconds in 12 or 13.";
        }
        return "It is in no known form of time. Write the year first, as in 2024-03-09 or 2024-03-09 14:30:00, or"
                + " give a Unix time.";
    }
}
