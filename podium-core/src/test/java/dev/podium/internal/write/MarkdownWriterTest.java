package dev.podium.internal.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.model.Format;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class MarkdownWriterTest {
    @Test
    void aRendererShowsEveryCellAsItsText() throws IOException {
        List<String> keys = Sample.awkwardTexts(5000);
        List<Extension> github =
                List.of(TablesExtension.create(), StrikethroughExtension.create(), AutolinkExtension.create());
        var markdown = Parser.builder()
                .extensions(github)
                .build()
                .parse(Sample.ofKeys(keys).as(Format.MARKDOWN));
        Document page =
                Jsoup.parse(HtmlRenderer.builder().extensions(github).build().render(markdown));

        assertThat(page.select("td *")).extracting(Element::tagName).containsOnly("br", "code");
        List<Element> cells = page.select("td:nth-child(2)");
        assertThat(cells).hasSameSizeAs(keys);
        for (int i = 0; i < keys.size(); i++) {
            List<String> lines = Stream.of(keys.get(i).split("\r?\n", -1))
                    .map(Controls::escape)
                    .toList();
            assertThat(cells.get(i).wholeText()).isEqualTo(String.join("\n", lines));
        }
    }

    @Test
    void ordinaryTextStaysReadable() throws IOException {
        assertThat(Sample.ofKeys(List.of())
                        .row("1", "Toy Story (1995)", "3.920930232558140")
                        .as(Format.MARKDOWN))
                .endsWith("| 1 | Toy Story (1995) | 3.921 |\n");
    }
}
