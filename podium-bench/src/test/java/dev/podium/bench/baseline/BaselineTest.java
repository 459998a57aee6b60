package dev.podium.bench.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text, UTF_8);
    }

    @Test
    void listsWordsUnderTheirInitials() throws Exception {
        Chain chain = new Chain(folder);
        assertThat(WordChain.run(chain, file("text", "my name is not nil\nyour name is\n")))
                .containsExactly("i\tis(2)", "m\tmy(1)", "n\tname(2) nil(1) not(1)", "y\tyour(1)");
        assertThat(chain.shuffledBytes()).isPositive();
    }

    @Test
    void keepsTiedFilmsWithEnoughRatings() throws Exception {
        Path ratings = file(
                "ratings.csv",
                "userId,movieId,rating,timestamp\n1,4,5.0,0\n"
                        + "1,10,4.0,0\n1,10,4.5,0\n1,2,4.25,0\n1,2,4.25,0\n1,3,3.5,0\n".repeat(50));
        Path movies = file("movies.csv", "movieId,title,genres\n2,\"B, The\",x\n3,C,x\n4,D,x\n5,E,x\n10,J,x|y\n");
        assertThat(FilmChain.run(new Chain(folder), ratings, movies))
                .containsExactly("2\tB, The\t4.25\t100", "10\tJ\t4.25\t100", "3\tC\t3.5\t50");
    }
}
