package dev.podium.bench.data;

import java.io.IOException;
import java.util.SplittableRandom;

/** A table of 100 columns, f1 to f100: in turn a label, a small number, a larger one and a decimal. */
final class WideTable implements Rows {
    private static final int COLUMNS = 100;

    private final SplittableRandom random;
    private final Pool labels;

    WideTable(SplittableRandom random) {
        this.random = random;
        labels = new Pool(1000, 0.7, 5, unused -> Script.LATIN.word(random));
    }

    @Override
    public void header(Sink out) throws IOException {
        for (int column = 1; column <= COLUMNS; column++) {
            out.put('f').number(column).put(column == COLUMNS ? '\n' : ',');
        }
    }

    @Override
    public void next(Sink out) throws IOException {
        for (int column = 4; column <= COLUMNS; column += 4) {
            out.put(labels.next(random)).put(',').number(random.nextInt(100)).put(',');
            out.number(random.nextInt(100_000)).put(',').money(random.nextInt(100_000));
            out.put(column == COLUMNS ? '\n' : ',');
        }
    }
}
