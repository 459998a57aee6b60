package dev.podium.internal.write;

import static dev.podium.internal.write.Sample.RANK;
import static dev.podium.internal.write.Sample.SCORE;
import static dev.podium.internal.write.Sample.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.model.Column;
import dev.podium.model.Column.Role;
import dev.podium.model.Format;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class HtmlWriterTest {
    @Test
    void chartsShowTitlesAndTheTableKeepsExactValues() throws IOException {
        Sample films = new Sample(
                        RANK,
                        text("id", Role.KEY),
                        text("title", Role.SHOWN),
                        new Column("max", Role.SHOWN, true),
                        SCORE)
                .row("1", "318", "Shawshank", "5", "4.429022082018927");
        films.notes = List.of("1 of 450 shown.");
        Document page = Jsoup.parse(films.as(Format.HTML));

        assertThat(page.select("h1, dd, .notes li").eachText())
                .containsExactly("Title", "podium top", "in.csv", "1 of 450 shown.");
        assertThat(page.select("figure .label").text()).isEqualTo("Shawshank 318");
        assertThat(page.select("td").eachText()).containsExactly("1", "318", "Shawshank", "5", "4.429");
        assertThat(page.select("td.score").attr("title")).isEqualTo("4.429022082018927");
        assertThat(page.select("[src], [style], link, [href]:not([href^=#]), details"))
                .isEmpty();
    }

    @Test
    void negativeBarsEndAtZero() throws IOException {
        Document page = Jsoup.parse(Sample.ofScores("3", "-1").as(Format.HTML));
        assertThat(page.select("rect").eachAttr("x")).containsExactly("25.00%", "0.00%");
        assertThat(page.select("rect").eachAttr("width")).containsExactly("75.00%", "25.00%");
    }

    @Test
    void aGroupThatSpansPagesHasOneChartWhichSaysWhatItLeavesOut() throws IOException {
        Sample sample = Sample.grouped();
        for (int i = 0; i < 2500; i++) {
            sample.row(i < 2490 ? "big" : "", "1", "key" + i, "1");
        }
        Document page = Jsoup.parse(sample.as(Format.HTML));

        assertThat(page.select("h3").eachText()).containsExactly("big", "(empty)");
        assertThat(page.select("figure p").text()).startsWith("The first 50 of 2,490 rows.");
        assertThat(page.select("td:nth-child(3)").eachText())
                .isEqualTo(sample.rows.stream().map(row -> row.get(2)).toList());
        assertThat(page.select(".notes p").text()).isEqualTo("2,500 rows in 2 groups");
    }

    @Test
    void foldsLongListsOfInputs() throws IOException {
        Sample sample = Sample.ofScores("1");
        sample.inputs = Collections.nCopies(1200, "a.csv");
        Document page = Jsoup.parse(sample.as(Format.HTML));
        assertThat(page.select("summary").text()).isEqualTo("1,200 files");
        assertThat(page.select("details li")).hasSize(1200);
    }

    @Test
    void dataMakesNoMarkup() throws IOException {
        Sample sample = Sample.grouped();
        Sample.awkwardTexts(500).forEach(text -> sample.row(text, "1", text, "1"));
        sample.title = "</title><b>";
        sample.command = "<b>";
        sample.inputs = List.of("<b>");
        sample.notes = List.of("<b>");
        Document page = Jsoup.parse(sample.as(Format.HTML));

        assertThat(page.title()).isEqualTo(sample.title);
        assertThat(page.select("b, td *, bdi *")).isEmpty();
        assertThat(page.select("td")).hasSize(4 * 500);
    }
}
