package dev.podium.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What depends on the classes loaded so far, seen through a class loader that starts with none. */
class FreshProcessTest {
    @Test
    void everydayTextNeedsNeitherIcuNorRe2() throws Exception {
        assertThat(runAfresh(Everyday.class, "Don’t|Ёж|한국")).isEqualTo("don't ёж 한국 don’t|ёж|한국 D Don’t Ёж 한국 Ёж");
    }

    @Test
    void wordsDoNotDependOnEarlierTexts() throws Exception {
        String alone = runAfresh(LastWords.class, "ー日本語の文章", BreakIterator.class);
        assertThat(alone).endsWith(" の 文章");
        for (String earlier : List.of("日本語 ", "日本語 ゛゛ ")) {
            assertThat(runAfresh(LastWords.class, earlier + "ー日本語の文章", BreakIterator.class))
                    .isEqualTo(alone);
        }
    }

    private static String runAfresh(Class<?> task, String text, Class<?>... libraries) throws Exception {
        URL[] path = Stream.concat(Stream.of(task, Nfc.class), Stream.of(libraries))
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            return (String) loader.loadClass(task.getName())
                    .getMethod("run", String.class)
                    .invoke(null, text);
        }
    }

    public static final class Everyday {
        public static String run(String text) {
            return results(
                    Nfc.normalize(text),
                    new WordSplitter(true, false),
                    new Lower(),
                    new Initial(),
                    new Split("|"),
                    new Match("Ёж"),
                    new TimePart(TimePart.Unit.YEAR));
        }

        static String results(String text, TextFunction... functions) {
            ByteBuf input = ByteBuf.of(text);
            Pieces out = new Pieces();
            for (TextFunction function : functions) {
                function.apply(input.bytes, 0, input.size, out);
            }
            return IntStream.range(0, out.count()).mapToObj(out::text).collect(Collectors.joining(" "));
        }
    }

    public static final class LastWords {
        public static String run(String text) {
            String words = "";
            for (String piece : text.split(" ", -1)) {
                words = Everyday.results(piece, new WordSplitter(true, false));
            }
            return words;
        }
    }
}
