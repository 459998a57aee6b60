package dev.podium.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.Swar;
import java.util.Arrays;

/** A fixed text to look for. In UTF-8, equal bytes are equal characters. */
final class Needle {
    private final byte[] needle;

    Needle(String text) {
        needle = text.getBytes(UTF_8);
    }

    int length() {
        return needle.length;
    }

    /** Says whether it stands at {@code at}, from where at least {@link #length} bytes must follow. */
    boolean isAt(byte[] bytes, int at) {
        return Arrays.equals(bytes, at, at + needle.length, needle, 0, needle.length);
    }

    /** Returns where it first stands in the range, or -1. */
    int indexIn(byte[] bytes, int from, int to) {
        if (needle.length == 0) {
            return from;
        }
        // The last byte tells most: half the bytes of Russian text are one of two lead bytes.
        int last = needle.length - 1;
        for (int at = from + last; (at = Swar.indexOf(bytes, at, to, needle[last])) < to; at++) {
            if (last == 0 || isAt(bytes, at - last)) {
                return at - last;
            }
        }
        return -1;
    }
}
