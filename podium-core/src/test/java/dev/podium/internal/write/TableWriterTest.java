package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableWriterTest {
    private final Sample films = Sample.grouped()
            .row("Drama", "1", "Shawshank Redemption, The (1994)", "4.429022082018927")
            .row("Drama", "2", "기생충", "4")
            .row("War", "1", "Up", "2.214511041009464");

    @Test
    void alignsRoundsAndSeparatesGroups() throws IOException {
        assertThat(films.as(Format.TABLE, 66, false)).isEqualTo("""
                per    rank  key                               score
                ─────  ────  ────────────────────────────────  ─────
                Drama     1  Shawshank Redemption, The (1994)  4.429  ████████████
                Drama     2  기생충                            4.000  ██████████▉

                War       1  Up                                2.215  ██████
                """);
    }

    @Test
    void fitsEveryWidthAndNeverCutsANumber() throws IOException {
        DisplayWidth displayWidth = new DisplayWidth();
        for (int width = 1; width < 100; width++) {
            String table = films.as(Format.TABLE, width, false);
            assertThat(table).contains("4.429", "4.000", "2.215");
            int limit = Math.max(width, "D… r… S… 4.429".length());
            assertThat(table.lines()).allMatch(line -> displayWidth.of(line) <= limit);
        }
        assertThat(films.as(Format.TABLE, 55, false)).contains("Shawshank Redemption, Th…  4.429  ████████\n");
    }

    @Test
    void cutsNothingOffATerminalAndDoesNotPadToAHugeCell() throws IOException {
        String huge = "x".repeat(5000);
        String table = Sample.ofKeys(List.of(huge, "y")).as(Format.TABLE);
        assertThat(table).contains(huge).hasSizeLessThan(6000);
    }

    @Test
    void negativeBarsGrowLeftOfAnAxis() throws IOException {
        assertThat(Sample.ofScores("6", "0", "-2").as(Format.TABLE, 27, false)).endsWith("""
                   1  k        6    │██████
                   1  k        0    │
                   1  k       -2  ██│
                """);
        assertThat(Sample.ofScores("-4", "-8").as(Format.TABLE, 27, false)).contains("-4      ████│", "-8  ████████│");
    }

    @Test
    void drawsScoresOfAnySize() throws IOException {
        String zeros = "0".repeat(400);
        assertThat(Sample.ofScores("2" + zeros, "1" + zeros, "1").as(Format.TABLE))
                .contains(" " + "█".repeat(30) + "\n", " " + "█".repeat(15) + "\n", " ▏\n");
        assertThat(Sample.ofScores("0", "0").as(Format.TABLE)).endsWith(" 0\n");
    }

    @Test
    void roundsOnlyQuotientsAndNeverToZero() throws IOException {
        assertThat(Sample.ofScores("33.33333333333333", "0.00003333333333333333", "-0.001")
                        .as(Format.TABLE))
                .contains(" 33.33 ", " 0.000033 ", " -0.001 ");
        assertThat(Sample.ofScores("0.0003333333333333333").as(Format.TABLE)).contains(" 0.0003333 ");
        assertThat(Sample.ofScores("123456789012345.125", "1.00001").as(Format.TABLE))
                .contains("123456789012345.125", " 1.00001 ");
        assertThat(new Sample(RANK, text("v", Role.SCORE))
                        .row("1", "3.333333333333333")
                        .as(Format.TABLE))
                .contains("3.333333333333333");
    }

    @Test
    void colourIsOnlyAddedWhenAskedFor() throws IOException {
        String plain = films.as(Format.TABLE, 80, false);
        String coloured = films.as(Format.TABLE, 80, true);
        assertThat(plain).doesNotContain("\033");
        assertThat(coloured).contains("\033[36m█");
        assertThat(coloured.replaceAll("\033\\[\\d+m", "")).isEqualTo(plain);
    }

    @Test
    void theHeaderIsRepeatedOnlyWhenTheLayoutChanges() throws IOException {
        Sample sample = Sample.ofKeys(Collections.nCopies(TableWriter.PAGE_ROWS + 1, "k"));
        assertThat(sample.as(Format.TABLE)).containsOnlyOnce("rank");
        assertThat(sample.row("1", "a wider key", "1").as(Format.TABLE)).contains("\n\nrank  key          score\n");
    }

    @ParameterizedTest
    @CsvSource({
        "abc,3",
        "영화,4",
        "\u1112\u1161\u11AB,2",
        "e\u0301,1",
        "ｶＡ,3",
        "😀,2",
        "👍🏽,2",
        "👩\u200D👩\u200D👧,2",
        "🇰🇷,2",
        "❤\uFE0F,2",
        "❤,1",
        "1\uFE0F\u20E3,2",
        "a\u200Bb,2"
    })
    void measuresDisplayWidth(String text, int width) {
        assertThat(new DisplayWidth().of(text)).isEqualTo(width);
    }

    @Test
    void cutsBetweenWholeCharacters() {
        assertThat(new DisplayWidth().prefix("e\u0301🇰🇷영", 4)).isEqualTo("e\u0301🇰🇷");
    }
}
