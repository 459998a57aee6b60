package dev.podium.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Seeded choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String pick(String... choices) {
        return pick(List.of(choices));
    }

    <T> List<T> several(int least, int most, Supplier<T> draw) {
        List<T> drawn = new ArrayList<>();
        for (int left = least + below(most - least + 1); left > 0; left--) {
            drawn.add(draw.get());
        }
        return drawn;
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>();
        for (T item : items) {
            shuffled.add(below(shuffled.size() + 1), item);
        }
        return shuffled;
    }
}
