package dev.podium.bench.data;

import java.util.SplittableRandom;
import java.util.StringJoiner;

/** Makes up words in an alphabet. Frequent words are short, as in real languages. */
enum Script {
    LATIN("tttnnnssshhrrrddllccmmwwffggyppbbvkjxqz", "eeeeaaaoooiiiuu", 1),
    CYRILLIC("нннтттсссррввллккммддппгзбчйхжшцщф", "ооооеееаааииуяыюэё", 1.2),
    HANGUL("", "", 0.42);

    private static final int FIRST_SYLLABLE = 0xAC00;
    private static final int[] FINAL_CONSONANTS = {0, 0, 0, 0, 1, 4, 4, 8, 16, 17, 21};

    private final String consonants;
    private final String vowels;
    private final double stretch;

    Script(String consonants, String vowels, double stretch) {
        this.consonants = consonants;
        this.vowels = vowels;
        this.stretch = stretch;
    }

    String word(int rank, SplittableRandom random) {
        int magnitude = Integer.SIZE - Integer.numberOfLeadingZeros(rank);
        double letters = (1.8 + magnitude * 0.36) * stretch * random.nextDouble(0.65, 1.45);
        StringBuilder word = new StringBuilder();
        boolean vowel = random.nextInt(4) == 0;
        do {
            word.append(letter(vowel, random));
            vowel = !vowel && random.nextInt(4) > 0;
        } while (word.length() + 0.5 < letters);
        return word.toString();
    }

    /** Returns a word of middling length. */
    String word(SplittableRandom random) {
        return word(2000, random);
    }

    /** Returns a few capitalised words. */
    String name(int words, SplittableRandom random) {
        StringJoiner name = new StringJoiner(" ");
        for (int i = 0; i < words; i++) {
            name.add(capitalised(word(random)));
        }
        return name.toString();
    }

    static String capitalised(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    private char letter(boolean vowel, SplittableRandom random) {
        if (this == HANGUL) {
            int last = FINAL_CONSONANTS[random.nextInt(FINAL_CONSONANTS.length)];
            return (char) (FIRST_SYLLABLE + random.nextInt(19 * 21) * 28 + last);
        }
        String letters = vowel ? vowels : consonants;
        return letters.charAt(random.nextInt(letters.length()));
    }
}
