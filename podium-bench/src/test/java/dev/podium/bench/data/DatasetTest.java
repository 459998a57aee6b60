package dev.podium.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DatasetTest {
    private static final long SIZE = 30_000;

    @TempDir
    Path cache;

    private byte[] generate(Dataset dataset, String where, long seed) throws IOException {
        Path input = dataset.in(cache.resolve(where), seed, SIZE).resolve(dataset.file());
        return Files.readAllBytes(Files.isDirectory(input) ? input.resolve("part-1.csv") : input);
    }

    @ParameterizedTest
    @EnumSource
    void theSeedDecidesTheBytes(Dataset dataset) throws IOException {
        assertThat(generate(dataset, "a", 1))
                .isNotEmpty()
                .isEqualTo(generate(dataset, "b", 1))
                .isNotEqualTo(generate(dataset, "a", 2));
    }

    @Test
    void keysAreAsManyAsPromised() throws IOException {
        Stream<String> rows =
                new String(generate(Dataset.KEYS, "a", 1), UTF_8).lines().skip(1);
        assertThat(rows.map(row -> row.substring(0, row.indexOf(',')))
                        .distinct()
                        .count())
                .isEqualTo(Dataset.distinctKeys(SIZE));
    }

    @Test
    void zipfDrawsEachRankByItsWeight() {
        int draws = 400_000;
        int[] drawn = new int[20];
        Zipf zipf = new Zipf(drawn.length, 1, 1);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < draws; i++) {
            drawn[zipf.next(random)]++;
        }
        double total = IntStream.rangeClosed(1, drawn.length)
                .mapToDouble(rank -> 1.0 / rank)
                .sum();
        for (int rank = 0; rank < drawn.length; rank++) {
            assertThat(drawn[rank] * total * (rank + 1) / draws).isBetween(0.95, 1.05);
        }
    }
}
