package dev.podium.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.ibm.icu.text.BreakIterator;
import dev.podium.error.BadQueryException;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyFunctionsTest {
    private final BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);

    @Test
    void lowerAndInitialAgreeWithIcuOnEveryPlainCharacter() {
        assertLowerAndInitial(Texts.framed(PlainCharacters::contains, "A#", "##", "#가"));
    }

    @Test
    void lowerAndInitialAgreeWithIcuOnRandomText() {
        assertLowerAndInitial(Texts.random(Texts.EVERYDAY, 30, 5000));
        assertLowerAndInitial(Texts.random(Texts.AWKWARD, 6, 30_000));
    }

    @Test
    void lowerAndInitialAgreeWithIcuOnBooks() throws IOException {
        assertLowerAndInitial(Texts.distinctPiecesOfBooks());
    }

    @Test
    void anInitialIsAWholeCharacter() {
        assertThat(Stream.of("𠮷田", "e\u0301a", "🇰🇷🇯🇵", "\r\nx", "")
                        .flatMap(text -> Texts.apply(new Initial(), text).stream()))
                .containsExactly("𠮷", "é", "🇰🇷", "\r\n", "");
    }

    @Test
    void splitAgreesWithAPlainSplit() {
        for (String separator : List.of("|", "||", ", ", " ", "é", "a|a")) {
            Function<String, List<String>> twin = text -> {
                List<String> pieces = Stream.of(Texts.nfc(text).split(Pattern.quote(separator), -1))
                        .map(String::trim)
                        .filter(piece -> !piece.isEmpty())
                        .distinct()
                        .toList();
                return pieces.isEmpty() ? List.of("") : pieces;
            };
            Texts.assertAgree(new Split(separator), twin, Texts.random("aae||, \té\u0301", 12, 3000));
            Texts.assertAgree(new Split(separator), twin, Texts.random("abc||| é", 800, 100));
        }
    }

    @Test
    void splitKeepsManyPiecesOnceEach() {
        List<String> pieces =
                IntStream.range(0, 200_000).mapToObj(Integer::toString).toList();
        assertThat(Texts.apply(new Split("|"), (String.join("|", pieces) + "|").repeat(2)))
                .isEqualTo(pieces);
    }

    @Test
    void splitNeedsASeparator() {
        assertThatThrownBy(() -> new Split("")).isInstanceOf(BadQueryException.class);
    }

    private void assertLowerAndInitial(Collection<String> texts) {
        Texts.assertAgree(new Lower(), text -> List.of(Texts.lower(text)), texts);
        Texts.assertAgree(new Initial(), this::initial, texts);
    }

    private List<String> initial(String text) {
        characters.setText(text);
        return List.of(Texts.nfc(text.substring(0, Math.max(0, characters.next()))));
    }
}
