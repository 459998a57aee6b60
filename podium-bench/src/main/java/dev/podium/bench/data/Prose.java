package dev.podium.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.SplittableRandom;

/** Paragraphs of sentences, with capitals, commas, curly quotes, hyphens and, in English, apostrophes. */
final class Prose implements Rows {
    private static final String ENDS = "......?!";

    private final SplittableRandom random;
    private final Script script;
    private final Pool words;

    Prose(Script script, int vocabulary, SplittableRandom random, long size) {
        this.random = random;
        this.script = script;
        words = new Pool(Pool.scaled(vocabulary, size), 1.1, 2.7, rank -> script.word(rank, random));
    }

    @Override
    public void next(Sink out) throws IOException {
        for (int left = random.nextInt(1, 6); left > 0; left--) {
            boolean spoken = random.nextInt(8) == 0;
            if (spoken) {
                out.put(script == Script.CYRILLIC ? "«" : "“");
            }
            sentence(out);
            if (spoken) {
                out.put(script == Script.CYRILLIC ? "»" : "”");
            }
            out.put(left == 1 ? '\n' : ' ');
        }
    }

    private void sentence(Sink out) throws IOException {
        capitalised(out);
        for (int left = random.nextInt(3, 24); left > 0; left--) {
            int dice = random.nextInt(200);
            if (dice < 16) {
                out.put(dice == 0 ? ';' : ',');
            } else if (dice < 18 && script == Script.LATIN) {
                out.put("’s");
            }
            out.put(dice == 18 ? '-' : ' ');
            if (dice >= 194) {
                capitalised(out);
            } else {
                out.put(words.next(random));
            }
        }
        out.put(ENDS.charAt(random.nextInt(ENDS.length())));
    }

    private void capitalised(Sink out) throws IOException {
        out.put(Script.capitalised(new String(words.next(random), UTF_8)));
    }
}
