package dev.podium.internal.aggregate;

import dev.podium.internal.number.Decimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * Three words of a state that hold an exact number, and how many values went into it.
 *
 * <pre>
 * values &lt;&lt; 8 | scale   low 64 bits     high 64 bits      the number is low, high / 10^scale
 * values &lt;&lt; 8 | BIG     index in bigs   0
 * </pre>
 */
public final class Register {
    static final int WIDTH = 3;
    static final int BIG = 0xFF;
    static final long ONE_VALUE = 1 << 8;

    private Register() {}

    public static long values(States states, int at) {
        return states.words[at] >>> 8;
    }

    static int scale(long head) {
        return (int) head & 0xFF;
    }

    public static Decimal read(States states, int at, Decimal into) {
        long[] words = states.words;
        int scale = scale(words[at]);
        if (scale == BIG) {
            return into.set(states.bigs.get((int) words[at + 1]));
        }
        if (words[at + 2] == words[at + 1] >> 63) {
            return into.set(words[at + 1], scale);
        }
        byte[] bytes = ByteBuffer.allocate(16)
                .putLong(words[at + 2])
                .putLong(words[at + 1])
                .array();
        return into.set(new BigDecimal(new BigInteger(bytes), scale));
    }

    /** Replaces the number, and adds to the count of values. */
    static void write(States states, int at, Decimal value, long moreValues) {
        long[] words = states.words;
        long count = (values(states, at) + moreValues) << 8;
        BigDecimal big = value.big;
        if (scale(words[at]) == BIG) {
            states.bigs.set((int) words[at + 1], value.toBig());
            words[at] = count | BIG;
        } else if (big != null) {
            words[at] = count | BIG;
            words[at + 1] = states.bigs.size();
            words[at + 2] = 0;
            states.bigs.add(big);
        } else {
            words[at] = count | value.scale;
            words[at + 1] = value.unscaled;
            words[at + 2] = value.unscaled >> 63;
        }
    }
}
