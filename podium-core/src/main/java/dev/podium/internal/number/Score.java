package dev.podium.internal.number;

import dev.podium.internal.bytes.ByteBuf;
import java.math.BigDecimal;
import java.math.MathContext;

/** A reusable measured value: a decimal, or the exact quotient of two. */
public final class Score {
    public final Decimal value = new Decimal();

    /** Positive. It counts only for a {@link #quotient}. */
    public final Decimal divisor = new Decimal();

    public boolean quotient;

    private final ByteBuf digits = new ByteBuf();

    /** Returns the value to about 14 digits, or NaN. */
    public double approximate() {
        return quotient ? value.approximate() / divisor.approximate() : value.approximate();
    }

    public void print(ByteBuf out) {
        if (quotient) {
            BigDecimal rounded = value.toBig().divide(divisor.toBig(), MathContext.DECIMAL64);
            new Decimal().set(rounded).print(out);
        } else {
            value.print(out);
        }
    }

    /** Writes bytes that sort as the exact value does, among scores that all are quotients or all are not. */
    public void writeOrdered(ByteBuf out) {
        if (quotient) {
            OrderedQuotient.write(value, divisor, out);
        } else if (value.big == null && value.unscaled > 0 && value.unscaled < Decimal.powerOfTen(8)) {
            Ordered.putShortNumber(value.unscaled, value.scale, out);
        } else {
            digits.size = 0;
            value.print(digits);
            Ordered.putNumber(digits.bytes, 0, digits.size, out);
        }
    }
}
