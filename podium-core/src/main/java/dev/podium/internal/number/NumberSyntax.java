package dev.podium.internal.number;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The whole grammar of a number: sign, digits in groups, fraction, exponent and percent sign. */
public final class NumberSyntax {
    public static final int MAX_DIGITS = 1000;
    public static final int MAX_EXPONENT = 1000;

    /** How a text fared. */
    public enum Verdict {
        NUMBER,
        TEXT,
        PAST_LIMIT
    }

    private byte[] bytes = new byte[0];
    private int at;
    private int to;
    private long unscaled;
    private int digits;

    /** Reads a text with the given decimal mark. The other mark, a space or an apostrophe may group thousands. */
    public Verdict read(byte[] text, int from, int end, byte mark, Decimal into) {
        bytes = text;
        at = from;
        to = end > from && text[end - 1] == '%' ? end - 1 : end;
        trimSpaces();
        unscaled = 0;
        digits = 0;
        boolean negative = sign();
        int start = at;
        int whole = wholePart(mark);
        int fraction = whole >= 0 && take(mark) ? digitRun() : 0;
        int stop = at;
        if (whole < 0 || whole + fraction == 0) {
            return Verdict.TEXT;
        }
        int exponent = take('e') || take('E') ? exponent() : 0;
        if (at < to || exponent == Integer.MIN_VALUE) {
            return Verdict.TEXT;
        }
        if (whole + fraction > MAX_DIGITS || Math.abs(exponent) > MAX_EXPONENT) {
            return Verdict.PAST_LIMIT;
        }
        int scale = fraction - exponent;
        if (digits <= 18 && scale >= 0 && scale <= Decimal.MAX_SCALE) {
            into.set(negative ? -unscaled : unscaled, scale);
        } else {
            BigInteger all = digits <= 18 ? BigInteger.valueOf(unscaled) : allDigits(start, stop);
            into.set(new BigDecimal(negative ? all.negate() : all, scale));
        }
        return Verdict.NUMBER;
    }

    /** Returns whether either decimal mark makes the text a number. */
    public boolean readsEitherWay(byte[] text, int from, int end, Decimal into) {
        return read(text, from, end, (byte) '.', into) == Verdict.NUMBER
                || read(text, from, end, (byte) ',', into) == Verdict.NUMBER;
    }

    /** Returns whether a text starts as 042 or +42 does, or is a percentage, and so is more than its value. */
    public static boolean looksLikeCode(byte[] text, int from, int end) {
        int start = text[from] == '-' ? from + 1 : from;
        return start >= end
                || text[start] == '+'
                || text[end - 1] == '%'
                || (text[start] == '0' && start + 1 < end && isDigit(text[start + 1]));
    }

    private void trimSpaces() {
        while (at < to && bytes[at] == ' ') {
            at++;
        }
        // Spreadsheets put a no-break space before the percent sign.
        for (int length = 1; length <= 3 && to - length >= at; length++) {
            if (spaceLength(to - length) == length) {
                to -= length;
                length = 0;
            }
        }
    }

    private boolean sign() {
        if (matches(at, 0xE2, 0x88, 0x92)) { // U+2212, the minus sign.
            at += 3;
            return true;
        }
        return !take('+') && take('-');
    }

    /** Returns the number of digits, or -1 unless they are grouped as in 1,234,567 or 12,34,567. */
    private int wholePart(byte mark) {
        int start = at;
        int count = digitRun();
        if (count == 0 || count > 3 || bytes[start] == '0' || separatorLength(mark) == 0) {
            return count;
        }
        byte separator = bytes[at];
        int lead = count;
        int pairs = 0;
        int triples = 0;
        int group = 0;
        for (int length = separatorLength(mark); length > 0 && bytes[at] == separator; length = separatorLength(mark)) {
            at += length;
            group = digitRun();
            count += group;
            if (group == 3) {
                triples++;
            } else if (group == 2 && separator == ',' && lead < 3) {
                pairs++;
            } else {
                return -1;
            }
        }
        return group == 3 && (pairs == 0 || triples == 1) ? count : -1;
    }

    private int separatorLength(byte mark) {
        if (at == to || bytes[at] == mark) {
            return 0;
        }
        if (bytes[at] == ',' || bytes[at] == '.' || bytes[at] == '\'') {
            return 1;
        }
        return matches(at, 0xE2, 0x80, 0x99) ? 3 : spaceLength(at); // U+2019, the Swiss apostrophe.
    }

    /** Knows the space, the no-break space, and the thin and narrow ones. */
    private int spaceLength(int index) {
        if (bytes[index] == ' ') {
            return 1;
        }
        if (index + 1 < to && bytes[index] == (byte) 0xC2 && bytes[index + 1] == (byte) 0xA0) {
            return 2;
        }
        return matches(index, 0xE2, 0x80, 0xAF) || matches(index, 0xE2, 0x80, 0x89) ? 3 : 0;
    }

    private boolean matches(int index, int a, int b, int c) {
        return index + 2 < to
                && bytes[index] == (byte) a
                && bytes[index + 1] == (byte) b
                && bytes[index + 2] == (byte) c;
    }

    private int digitRun() {
        int start = at;
        for (; at < to && isDigit(bytes[at]); at++) {
            digits += digits > 0 || bytes[at] != '0' ? 1 : 0;
            unscaled = unscaled * 10 + (bytes[at] - '0');
        }
        return at - start;
    }

    private int exponent() {
        boolean negative = sign();
        int start = at;
        int value = 0;
        for (; at < to && isDigit(bytes[at]); at++) {
            value = Math.min(MAX_EXPONENT + 1, value * 10 + (bytes[at] - '0'));
        }
        return at == start ? Integer.MIN_VALUE : negative ? -value : value;
    }

    private BigInteger allDigits(int start, int stop) {
        StringBuilder text = new StringBuilder();
        for (int i = start; i < stop; i++) {
            if (isDigit(bytes[i])) {
                text.append((char) bytes[i]);
            }
        }
        return new BigInteger(text.toString());
    }

    private boolean take(int expected) {
        if (at < to && bytes[at] == expected) {
            at++;
            return true;
        }
        return false;
    }

    public static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }

    /** Returns where the digits at the start of a range end. */
    public static int digitsEnd(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && isDigit(bytes[at])) {
            at++;
        }
        return at;
    }
}
