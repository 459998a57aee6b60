package dev.podium.internal.bytes;

import java.util.Random;

/** Keys that share long starts, end in zeros, and have lengths on both sides of a word. */
public final class RandomKeys {
    private RandomKeys() {}

    /** The order of these strings is that of their UTF-8. */
    public static String draw(Random random) {
        StringBuilder key = new StringBuilder("k".repeat(random.nextInt(50) == 0 ? 130 : 3 * random.nextInt(7)));
        random.ints(random.nextInt(6), 0, 4).forEach(i -> key.append("\0ak\u00e9".charAt(i)));
        return key.toString();
    }
}
