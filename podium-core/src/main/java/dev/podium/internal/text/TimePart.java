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

    public static final int NONE = 0;
    public static final int LONGEST = 10;

    private static final int YEARS = 10_000;
    private static final int FIRST_YEAR = 1900;
    private static final char[] TWO_DIGITS = new char[100];

    static {
        for (int i = 0; i < TWO_DIGITS.length; i++) {
            TWO_DIGITS[i] = (char) (('0' + i / 10) | ('0' + i % 10) << 8);
        }
    }

    private final Unit unit;
    private final TimeReader time = new TimeReader();

    public TimePart(Unit unit) {
        this.unit = unit;
    }

    /** Adds no piece if the text is not a time, or does not have the part. */
    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        int code = codeOf(bytes, from, to);
        if (code != NONE) {
            spell(code, out.data);
            out.endPiece();
        }
    }

    /** Returns a number that stands for the part, and is small for the years from 1900 on, or else {@link #NONE}. */
    public int codeOf(byte[] bytes, int from, int to) {
        if (!time.read(bytes, from, to) || !time.exists() || time.finest.compareTo(unit) < 0) {
            return NONE;
        }
        int years = (time.year + YEARS - FIRST_YEAR) % YEARS;
        return 1
                + switch (unit) {
                    case YEAR -> years;
                    case MONTH -> years << 4 | time.month;
                    case DATE -> (years << 4 | time.month) << 5 | time.day;
                    case HOUR -> time.hour;
                };
    }

    /** Appends the part that a code stands for, and for {@link #NONE} nothing. */
    public void spell(int code, ByteBuf out) {
        out.reserve(LONGEST);
        int fields = code - 1;
        if (code == NONE) {
            return;
        }
        if (unit == Unit.HOUR) {
            Swar.putWord(out.bytes, out.size, twoDigits(fields));
            out.size += 2;
            return;
        }
        int date = fields << (unit == Unit.YEAR ? 9 : unit == Unit.MONTH ? 5 : 0);
        int year = ((date >>> 9) + FIRST_YEAR) % YEARS;
        long head = twoDigits(year / 100) | twoDigits(year % 100) << 16;
        Swar.putWord(out.bytes, out.size, head | ('-' | twoDigits(date >>> 5 & 15) << 8 | '-' << 24) << 32);
        Swar.putWord(out.bytes, out.size + 8, twoDigits(date & 31));
        out.size += unit == Unit.YEAR ? 4 : unit == Unit.MONTH ? 7 : LONGEST;
    }

    private static long twoDigits(int value) {
        return TWO_DIGITS[value];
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
