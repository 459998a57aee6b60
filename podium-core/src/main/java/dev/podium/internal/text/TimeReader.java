package dev.podium.internal.text;

import dev.podium.internal.bytes.Swar;
import dev.podium.internal.text.TimePart.Unit;

/**
 * Reads a time into its fields. A zone is checked and then ignored, so the time stays as it was written.
 *
 * <pre>
 * date   2024-03-09   2024/3/9   2024.03.09   2024. 3. 9.   20240309   2024-03   2024
 * clock  after T or spaces: 9:05   14:30:00.250   2:30 PM; after 20240309T also 1430 and 143000
 * zone   Z   +09   +0900   +09:00   UTC   GMT+9   +0000 UTC
 * Unix   seconds in 9 or 10 digits, perhaps with a fraction; milliseconds in 12 or 13 digits
 * </pre>
 */
final class TimeReader {
    private static final int SECONDS_IN_DAY = 86_400;
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_IN_4_YEARS = 1461;
    private static final int DAYS_FROM_MARCH_OF_YEAR_0_TO_1970 = 719_468;

    private static final long ISO_HEAD = Long.reverseBytes(0x30303030_2D_3030_2DL); // 0000-00-
    private static final long ISO_HEAD_SEPARATORS = Long.reverseBytes(0xFF_0000_FFL);
    private static final long ISO_TAIL = Long.reverseBytes(0x3030_00_3030_3A_3030L); // 00?00:00
    private static final long ISO_TAIL_SEPARATORS = Long.reverseBytes(0xFF_0000L);

    int year;
    int month;
    int day;
    int hour;
    Unit finest = Unit.YEAR;

    private boolean clockExists;
    private byte[] bytes = {};
    private int at;
    private int end;
    /** The value of the digits that were read last. */
    private long number;

    /** Says whether the text has the form of a time. February 30 has. */
    boolean read(byte[] text, int from, int to) {
        bytes = text;
        at = Blanks.skip(text, from, to);
        end = Blanks.skipBack(text, at, to);
        month = 1;
        day = 1;
        clockExists = true;
        // Against a layout, a digit turns into its value, and a right separator into zero.
        long head = Swar.word(text, at) ^ ISO_HEAD;
        boolean isIso = end - at >= 10 && fits(head, ISO_HEAD_SEPARATORS);
        return (isIso ? readIso(head) : readAnyForm()) && at == end;
    }

    private static boolean fits(long values, long separators) {
        return Swar.below(values, 10) == Swar.HIGH && (values & separators) == 0;
    }

    /** Returns the number that the two digit values at a byte's index make. */
    private static int pair(long values, int index) {
        return (int) ((values * 10 + (values >>> 8)) >>> (8 * index)) & 0xFF;
    }

    /** Reads the usual form, which starts {@code 2024-03-}, a word at a time. */
    private boolean readIso(long head) {
        int between = bytes[at + 10];
        long tail = (Swar.word(bytes, at + 8) ^ ISO_TAIL) & ~0xFF0000L;
        boolean dateAlone = end - at == 10 && fits(Swar.prefix(tail, 2), 0);
        if (!dateAlone && (end - at < 16 || (between != 'T' && between != ' ') || !fits(tail, ISO_TAIL_SEPARATORS))) {
            return readAnyForm();
        }
        year = pair(head, 0) * 100 + pair(head, 2);
        month = pair(head, 5);
        day = pair(tail, 0);
        finest = Unit.DATE;
        at += dateAlone ? 10 : 16;
        return dateAlone || readAfterMinutes(pair(tail, 3), pair(tail, 6));
    }

    private boolean readAnyForm() {
        return switch (leadingDigits()) {
            case 4 -> readDate();
            case 8 -> readCompactDate();
            case 9, 10 -> setUnixTime(number) && (!take('.') || digits() > 0);
            case 12, 13 -> setUnixTime(number / 1000);
            default -> false;
        };
    }

    /** Says whether the time that was read is in the calendar and on the clock. */
    boolean exists() {
        return clockExists && year > 0 && month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysInMonth());
    }

    private int daysInMonth() {
        return switch (month) {
            case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    private boolean readDate() {
        year = (int) number;
        finest = Unit.YEAR;
        if (at == end) {
            return true;
        }
        int separator = bytes[at];
        if ((separator != '-' && separator != '/' && separator != '.') || !readField(separator)) {
            return false;
        }
        month = (int) number;
        finest = Unit.MONTH;
        if (at == end) {
            // 2024.5 is a decimal number.
            return bytes[at - 2] != '.';
        }
        if (at + 1 == end) {
            return separator == '.' && take('.');
        }
        if (!readField(separator)) {
            return false;
        }
        day = (int) number;
        finest = Unit.DATE;
        if (separator == '.') {
            take('.');
        }
        return at == end || readClock(false);
    }

    private boolean readField(int separator) {
        if (!take(separator)) {
            return false;
        }
        if (separator == '.') {
            take(' ');
        }
        return oneOrTwo(digits());
    }

    private boolean readCompactDate() {
        year = (int) number / 10_000;
        month = (int) number / 100 % 100;
        day = (int) number % 100;
        finest = Unit.DATE;
        return at == end || readClock(bytes[at] == 'T');
    }

    private boolean readClock(boolean mayBeCompact) {
        if (!take('T') && !take('t') && !takeSpaces()) {
            return false;
        }
        int count = digits();
        int clock = (int) number;
        if (oneOrTwo(count)) {
            return take(':') && digits() == 2 && readAfterMinutes(clock, (int) number);
        }
        if (mayBeCompact && count == 4) {
            return readAfterClock(clock / 100, clock % 100, 0);
        }
        return mayBeCompact && count == 6 && readAfterSeconds(clock / 10_000, clock / 100 % 100, clock % 100);
    }

    private boolean readAfterMinutes(int hours, int minutes) {
        if (!take(':')) {
            return readAfterClock(hours, minutes, 0);
        }
        return digits() == 2 && readAfterSeconds(hours, minutes, (int) number);
    }

    private boolean readAfterSeconds(int hours, int minutes, int seconds) {
        boolean hasFraction = take('.') || take(',');
        return (!hasFraction || digits() > 0) && readAfterClock(hours, minutes, seconds);
    }

    private boolean readAfterClock(int hours, int minutes, int seconds) {
        hour = hours;
        finest = Unit.HOUR;
        // Second 60 is a leap second.
        clockExists = hours < 24 && minutes < 60 && seconds <= 60;
        return at == end || readHalfOfDayAndZone();
    }

    private boolean readHalfOfDayAndZone() {
        takeSpaces();
        boolean afternoon = takeWord("pm");
        if (afternoon || takeWord("am")) {
            clockExists &= hour >= 1 && hour <= 12;
            hour = hour % 12 + (afternoon ? 12 : 0);
            takeSpaces();
        }
        if (takeWord("z")) {
            return true;
        }
        boolean named = takeWord("utc") || takeWord("gmt");
        if (!take('+') && !take('-')) {
            return true;
        }
        return readOffset() && (named || !takeSpaces() || takeWord("utc"));
    }

    private boolean readOffset() {
        int count = digits();
        if (count == 4) {
            return number / 100 <= 18 && number % 100 < 60;
        }
        return oneOrTwo(count) && number <= 18 && (!take(':') || (digits() == 2 && number < 60));
    }

    /** Counts years from March, so that a leap day is the last of its year, and five months have 153 days. */
    private boolean setUnixTime(long seconds) {
        int days = (int) (seconds / SECONDS_IN_DAY);
        hour = (int) (seconds - (long) days * SECONDS_IN_DAY) / 3600;
        int quarterDays = 4 * (days + DAYS_FROM_MARCH_OF_YEAR_0_TO_1970) + 3;
        int inCentury = quarterDays % DAYS_IN_400_YEARS | 3;
        int dayOfYear = inCentury % DAYS_IN_4_YEARS / 4;
        int monthsSinceMarch = (5 * dayOfYear + 2) / 153;
        int nextYear = monthsSinceMarch / 10;
        year = quarterDays / DAYS_IN_400_YEARS * 100 + inCentury / DAYS_IN_4_YEARS + nextYear;
        month = monthsSinceMarch + 3 - 12 * nextYear;
        day = dayOfYear - (153 * monthsSinceMarch + 2) / 5 + 1;
        finest = Unit.HOUR;
        return true;
    }

    private static boolean oneOrTwo(int count) {
        return count == 1 || count == 2;
    }

    /** Does what {@link #digits} does, and takes the first eight of a long number at once. */
    private int leadingDigits() {
        long values = Swar.word(bytes, at) ^ Swar.repeat('0');
        if (end - at < 8 || !fits(values, 0)) {
            return digits();
        }
        at += 8;
        return 8
                + digitsAfter(pair(values, 0) * 1_000_000
                        + pair(values, 2) * 10_000
                        + pair(values, 4) * 100
                        + pair(values, 6));
    }

    /** Reads all the digits that follow into {@link #number}, and returns how many there were. */
    private int digits() {
        return digitsAfter(0);
    }

    private int digitsAfter(int earlier) {
        int start = at;
        int next = start;
        long value = earlier;
        for (int digit; next < end && (digit = bytes[next] - '0') >= 0 && digit <= 9; next++) {
            value = value * 10 + digit;
        }
        at = next;
        number = value;
        return next - start;
    }

    private boolean take(int expected) {
        if (at < end && bytes[at] == expected) {
            at++;
            return true;
        }
        return false;
    }

    private boolean takeSpaces() {
        int start = at;
        at = Blanks.skip(bytes, at, end);
        return at > start;
    }

    /** Takes a word of small letters, written in either case. */
    private boolean takeWord(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (at + i == end || (bytes[at + i] | 0x20) != word.charAt(i)) {
                return false;
            }
        }
        at += word.length();
        return true;
    }
}
