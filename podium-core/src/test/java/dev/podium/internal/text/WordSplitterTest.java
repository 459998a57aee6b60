package dev.podium.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import dev.podium.internal.bytes.ByteBuf;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordSplitterTest {
    private final BreakIterator breaks = BreakIterator.getWordInstance(Locale.ROOT);
    private final WordSplitter splitter = new WordSplitter(true, false);

    @Test
    void agreesWithIcuOnEveryCharacterOfTheFastPath() {
        IntPredicate fast = c -> {
            ByteBuf text = ByteBuf.of(Character.toString(c));
            return PlainSegments.canSplit(text.bytes, 0, text.size);
        };
        assertAgrees(Texts.framed(fast, "#", "a#a", "1#1", "가#나", "##_#", "#.#,#:#"));
    }

    @Test
    void agreesWithIcuOnRandomText() {
        assertAgrees(Texts.random("aB1_.':,-가", 8, 15_000));
        assertAgrees(Texts.random(Texts.EVERYDAY, 14, 10_000));
        assertAgrees(Texts.random(Texts.AWKWARD, 10, 10_000));
    }

    @Test
    void agreesWithIcuOnBooks() throws IOException {
        assertAgrees(Texts.distinctPiecesOfBooks());
    }

    @Test
    void countsTheWordsOfMobyDick() throws IOException {
        Map<String, Long> counts = Texts.pieces("moby-dick.txt").stream()
                .flatMap(piece -> Texts.apply(splitter, piece).stream())
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        assertThat(Stream.of("the", "of", "and", "whale").map(counts::get))
                .containsExactly(14_535L, 6624L, 6447L, 1111L);
    }

    @Test
    void followsTheDefinitionOfAWord() {
        assertThat(Texts.apply(splitter, "“_Don’t_—RE\u0301EL,3.5%__\u00A0제1조”"))
                .containsExactly("don't", "réel", "3.5", "제", "1", "조");
    }

    @Test
    void takesWholePiecesAsWords() {
        List<String> texts = Texts.random(Texts.AWKWARD, 8, 3000);
        Texts.assertAgree(new WordSplitter(false, true), List::of, texts);
        Texts.assertAgree(new WordSplitter(false, false), text -> List.of(Texts.lower(text)), texts);
    }

    @Test
    void splitsAMegabyteOfJapanese() {
        List<String> words = Texts.apply(splitter, "日本語の文章".repeat(60_000));
        assertThat(words.size()).isEqualTo(180_000);
        assertThat(new HashSet<>(words)).containsOnly("日本語", "の", "文章");
    }

    @Test
    void stopWordsAreWordsAsTheSplitterGivesThem() {
        assertThat(StopWords.english())
                .hasSizeBetween(150, 180)
                .doesNotHaveDuplicates()
                .contains("the", "don't");
        Texts.assertAgree(splitter, List::of, StopWords.english());
    }

    private void assertAgrees(Collection<String> texts) {
        Texts.assertAgree(splitter, text -> words(text, Texts::lower), texts);
        Texts.assertAgree(new WordSplitter(true, true), text -> words(text, Texts::nfc), texts);
    }

    private List<String> words(String piece, UnaryOperator<String> finish) {
        String text = piece.replace('’', '\'');
        List<String> words = new ArrayList<>();
        breaks.setText(text);
        for (int from = 0, to = breaks.next(); to != BreakIterator.DONE; from = to, to = breaks.next()) {
            String segment = text.substring(from, to);
            if (segment.codePoints().anyMatch(c -> UCharacter.isLetter(c) || UCharacter.isDigit(c))) {
                words.add(finish.apply(segment.replaceAll("^_+|_+\\z", "")));
            }
        }
        return words;
    }
}
