package dev.podium.internal.text;

import com.ibm.icu.text.Normalizer2;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** NFC by ICU, which orders marks by insertion and so needs help with thousands of them in a row. */
final class Composer {
    private static final Normalizer2 NFC = Normalizer2.getNFCInstance();
    private static final int LONG_RUN = 64;

    private Composer() {}

    static String compose(String text) {
        return hasLongRun(text) ? composeByStarters(text) : NFC.normalize(text);
    }

    private static boolean hasLongRun(String text) {
        int run = 0;
        for (int at = 0; at < text.length() && run < LONG_RUN; ) {
            int codePoint = text.codePointAt(at);
            run = NFC.hasBoundaryBefore(codePoint) ? 0 : run + 1;
            at += Character.charCount(codePoint);
        }
        return run == LONG_RUN;
    }

    /** Hands ICU one starter at a time, with its marks in order. */
    private static String composeByStarters(String text) {
        StringBuilder done = new StringBuilder(text.length());
        Map<Integer, StringBuilder> byClass = new TreeMap<>();
        for (int codePoint : text.codePoints().flatMap(Composer::decomposed).toArray()) {
            int combiningClass = NFC.getCombiningClass(codePoint);
            if (combiningClass == 0) {
                flush(byClass, done);
            }
            byClass.computeIfAbsent(combiningClass, unused -> new StringBuilder())
                    .appendCodePoint(codePoint);
        }
        flush(byClass, done);
        return done.toString();
    }

    private static IntStream decomposed(int codePoint) {
        String parts = NFC.getDecomposition(codePoint);
        return parts == null ? IntStream.of(codePoint) : parts.codePoints();
    }

    private static void flush(Map<Integer, StringBuilder> byClass, StringBuilder done) {
        // A starter may join the character before it, as a Hangul vowel does, so that one is composed again.
        int last = done.isEmpty() ? 0 : done.offsetByCodePoints(done.length(), -1);
        String run = done.substring(last) + String.join("", byClass.values());
        done.setLength(last);
        done.append(NFC.normalize(run));
        byClass.clear();
    }
}
