package dev.podium.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs for the text functions, and a way to call them that shows reads and writes outside their range. */
final class Texts {
    /** Where {@link #padded} puts the text. */
    static final int FROM = 3;

    static final String EVERYDAY = "abzAZ019__..''’‘,;:·\"-—“”…!?(@/éÉßÿŸµ×«\u00A0ЯяЁё가각힣ẞạ";
    static final String AWKWARD = EVERYDAY + "İȺΣσᄀ\u1161\u11A8\u0301\u0316\u0307\u0344\u00AD\u200D\u212B\u0958"
            + "か\u3099カー日本אก\u0E48𠮷𐐀👩🇰🇷\uFE0F٣²\r\n";

    private Texts() {}

    /** Returns the text between bytes that would change a result if they were read. */
    static byte[] padded(byte[] text) {
        byte[] bytes = new byte[FROM + text.length + ByteBuf.SLACK];
        byte[] filling = {'A', '1', (byte) 0xCC, (byte) 0x81, '\n', '_', '|', '.'};
        int phase = Arrays.hashCode(text) >>> 1 & 7;
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = filling[(i + phase) % filling.length];
        }
        System.arraycopy(text, 0, bytes, FROM, text.length);
        return bytes;
    }

    static List<String> apply(TextFunction function, String text) {
        byte[] encoded = text.getBytes(UTF_8);
        Pieces out = new Pieces();
        out.add("a");
        function.apply(padded(encoded), FROM, FROM + encoded.length, out);
        List<String> results = new ArrayList<>();
        for (int i = 0; i < out.count(); i++) {
            results.add(out.text(i));
        }
        assertThat(results.remove(0)).isEqualTo("a");
        return results;
    }

    static void assertAgree(TextFunction function, Function<String, List<String>> twin, Collection<String> texts) {
        assertThat(texts.size()).isPositive();
        for (String text : texts) {
            List<String> actual = apply(function, text);
            if (!actual.equals(twin.apply(text))) {
                assertThat(actual)
                        .as("%s %s", text, text.codePoints().boxed().toList())
                        .isEqualTo(twin.apply(text));
            }
        }
    }

    static List<String> random(String alphabet, int maxLength, int count) {
        int[] codePoints = alphabet.codePoints().toArray();
        Random random = new Random(alphabet.hashCode());
        List<String> texts = new ArrayList<>();
        while (texts.size() < count) {
            int[] picked = random.ints(random.nextInt(maxLength + 1), 0, codePoints.length)
                    .map(i -> codePoints[i])
                    .toArray();
            texts.add(new String(picked, 0, picked.length));
        }
        return texts;
    }

    /** Returns each frame with each character in place of its {@code #}. */
    static List<String> framed(IntPredicate characters, String... frames) {
        return IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(c -> (c < 0xD800 || c > 0xDFFF) && characters.test(c))
                .mapToObj(Character::toString)
                .flatMap(c -> Stream.of(frames).map(frame -> frame.replace("#", c)))
                .toList();
    }

    /** Returns a book's pieces between white space, or skips the test if the book is absent. */
    static List<String> pieces(String book) throws IOException {
        Path file = Path.of("../../shared/data/text", book);
        assumeTrue(Files.exists(file));
        return List.of(Files.readString(file).split("[ \t\r\n\f]+", -1));
    }

    static Set<String> distinctPiecesOfBooks() throws IOException {
        Set<String> all = new LinkedHashSet<>(pieces("moby-dick.txt"));
        all.addAll(pieces("pride-and-prejudice.txt"));
        all.addAll(pieces("ko-constitution.txt"));
        return all;
    }

    static String nfc(String text) {
        return Normalizer2.getNFCInstance().normalize(text);
    }

    static String lower(String text) {
        return nfc(UCharacter.toLowerCase(Locale.ROOT, text));
    }
}
