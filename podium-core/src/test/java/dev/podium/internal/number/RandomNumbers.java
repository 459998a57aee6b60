package dev.podium.internal.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;

/** Numbers near the places where a representation changes. */
public final class RandomNumbers {
    private static final int[] BITS = {0, 2, 4, 12, 30, 59, 60, 62, 63, 64, 124, 127, 200};
    private static final int[] SCALES = {0, 0, 0, 1, 2, 17, 18, 19, 37, 38, 39, 41, 120, -1, -18, -41};

    private RandomNumbers() {}

    public static BigDecimal draw(Random random) {
        int bits = BITS[random.nextInt(BITS.length)];
        BigInteger digits = random.nextBoolean()
                ? new BigInteger(bits, random)
                : BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.valueOf(random.nextInt(2)));
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), SCALES[random.nextInt(SCALES.length)]);
    }
}
