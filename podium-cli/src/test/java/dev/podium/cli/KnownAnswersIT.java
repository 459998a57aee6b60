package dev.podium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Answers that were worked out elsewhere, asked of ./podium. */
@DisabledOnOs(OS.WINDOWS)
class KnownAnswersIT {
    private static final String RATINGS = "top ml-latest-small/ratings.csv ";
    private static final String MOVIES = " --join ml-latest-small/movies.csv ";

    @TempDir
    Path folder;

    @Test
    void wordsByInitial() throws Exception {
        String command =
                "echo 'my name is jack. your name is heidi' | \"$PODIUM\" words --all --per initial --format grouped";
        String expected = "h\theidi(1)\ni\tis(2)\nj\tjack(1)\nm\tmy(1)\nn\tname(2)\ny\tyour(1)\n";

        assertThat(new Shell(folder).run(command)).isEqualTo(new Outcome(0, expected, ""));
        assertThat(new Shell(folder)
                        .run(command + " --tokens whitespace --keep-case")
                        .result())
                .isEqualTo(expected.replace("jack", "jack."));
    }

    @Test
    void rowsByScore() throws Exception {
        Outcome outcome = new Shell(folder)
                .run(
                        "printf 'title,score\\nJumanji (1995),3.5\\nToy Story (1995),4.25\\n' | \"$PODIUM\" top --by score");

        assertThat(outcome.result())
                .isEqualTo("rank\ttitle\tscore\n1\tToy Story (1995)\t4.25\n2\tJumanji (1995)\t3.5\n");
    }

    @Test
    void bestAverages() throws Exception {
        assertThat(ask(RATINGS + "-g movieId --by 'avg(rating)'" + MOVIES + "--show title --min-count 50 -k 3")
                        .result())
                .isEqualTo("""
                rank\tmovieId\ttitle\tavg_rating\tcount
                1\t318\tShawshank Redemption, The (1994)\t4.429022082018927\t317
                2\t858\tGodfather, The (1972)\t4.2890625\t192
                3\t2959\tFight Club (1999)\t4.272935779816514\t218
                """);
    }

    @Test
    void noFilmThatAveragesFiveIsLost() throws Exception {
        Outcome outcome = ask(RATINGS + "-g movieId --by 'avg(rating)' -k 1 --with-ties");

        assertThat(outcome.result().lines().skip(1)).hasSize(296).allMatch(line -> line.matches("1\t\\d+\t5\t\\d+"));
        assertThat(outcome.err()).contains("296 of 9,724");
    }

    @Test
    void bayesianAverages() throws Exception {
        assertThat(rounded(ask(RATINGS + "-g movieId --by 'bayes(rating)' -k 3")))
                .containsExactly("318 4.302664 317", "2959 4.129022 218", "858 4.126355 192");
    }

    @Test
    void bestGenres() throws Exception {
        assertThat(rounded(ask(RATINGS + MOVIES + "-g \"split(genres,'|')\" --by 'avg(rating)' -k 3")))
                .containsExactly("Film-Noir 3.920115 870", "War 3.808294 4859", "Documentary 3.797785 1219");
    }

    @Test
    void mostActiveUsers() throws Exception {
        assertThat(ask(RATINGS + "-g userId -k 2").result())
                .isEqualTo("rank\tuserId\tcount\n1\t414\t2698\n2\t599\t2478\n");
    }

    @Test
    void piecesOfMobyDick() throws Exception {
        List<String> rows = ask("words text/moby-dick.txt --tokens whitespace --keep-case --all")
                .result()
                .lines()
                .skip(1)
                .toList();

        assertThat(rows).hasSize(33_086).startsWith("1\tthe\t13694", "2\tof\t6531", "3\tand\t5932");
        assertThat(rows.stream()
                        .mapToLong(row -> Long.parseLong(row.substring(row.lastIndexOf('\t') + 1)))
                        .sum())
                .isEqualTo(212_793);
    }

    @Test
    void wordsOfMobyDick() throws Exception {
        assertThat(ask("words text/moby-dick.txt -k 50").result())
                .startsWith("rank\tword\tcount\n1\tthe\t14535\n2\tof\t6624\n3\tand\t6447\n")
                .contains("\twhale\t1111\n");
    }

    private Outcome ask(String arguments) throws Exception {
        assumeTrue(Files.isDirectory(Shell.DATA), "the real data is absent");
        return new Shell(folder).run("cd \"$DATA\" && \"$PODIUM\" " + arguments);
    }

    private static Stream<String> rounded(Outcome outcome) {
        return outcome.result()
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells ->
                        cells[1] + " " + new BigDecimal(cells[2]).setScale(6, RoundingMode.HALF_EVEN) + " " + cells[3]);
    }
}
