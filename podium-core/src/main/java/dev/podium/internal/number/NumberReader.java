package dev.podium.internal.number;

import dev.podium.internal.bytes.Swar;
import org.jspecify.annotations.Nullable;

/** Reads cells as numbers in a column's style, and never guesses between the two decimal marks. */
public final class NumberReader {
    /** What a cell holds. */
    public enum Outcome {
        NUMBER,
        MISSING,
        TEXT,
        PAST_LIMIT,
        /** Both marks can read it, and the column's mark is not settled. */
        AMBIGUOUS,
        /** Only the other mark can read it. */
        DISAGREES
    }

    public final Decimal value = new Decimal();
    private final Decimal other = new Decimal();
    private final NumberSyntax syntax = new NumberSyntax();
    private final MissingValues missing;

    public NumberReader(MissingValues missing) {
        this.missing = missing;
    }

    /** Returns whether {@link ShortNumbers} gives the same as {@link #read} wherever it succeeds with this scale. */
    public boolean trustsShort(NumberStyle style, int scale) {
        return !missing.anyIsNumber() && (scale != 3 || style != NumberStyle.OPEN_SEMICOLON);
    }

    /** Reads a cell into {@link #value}. */
    public Outcome read(byte[] bytes, int from, int to, NumberStyle style) {
        if (missing.anyIsNumber() && missing.contains(bytes, from, to)) {
            return Outcome.MISSING;
        }
        NumberSyntax.Verdict verdict = syntax.read(bytes, from, to, style.mark(), value);
        if (verdict == NumberSyntax.Verdict.PAST_LIMIT) {
            return Outcome.PAST_LIMIT;
        }
        if (verdict == NumberSyntax.Verdict.TEXT) {
            if (missing.contains(bytes, from, to)) {
                return Outcome.MISSING;
            }
            return !style.isGiven() && syntax.readsEitherWay(bytes, from, to, other) ? Outcome.DISAGREES : Outcome.TEXT;
        }
        boolean doubtful = style.isOpen()
                && (Swar.indexOf(bytes, from, to, ',') < to
                        || (style == NumberStyle.OPEN_SEMICOLON && Swar.indexOf(bytes, from, to, '.') < to));
        return doubtful && reads(bytes, from, to, ',') ? Outcome.AMBIGUOUS : Outcome.NUMBER;
    }

    /** Returns the style that alone can read a cell, if there is one. */
    public @Nullable NumberStyle onlyStyle(byte[] bytes, int from, int to) {
        if (Swar.indexOf(bytes, from, to, '.') == to && Swar.indexOf(bytes, from, to, ',') == to) {
            return null;
        }
        boolean point = reads(bytes, from, to, '.');
        if (point == reads(bytes, from, to, ',') || missing.contains(bytes, from, to)) {
            return null;
        }
        return point ? NumberStyle.POINT : NumberStyle.COMMA;
    }

    private boolean reads(byte[] bytes, int from, int to, char mark) {
        return syntax.read(bytes, from, to, (byte) mark, other) == NumberSyntax.Verdict.NUMBER;
    }
}
