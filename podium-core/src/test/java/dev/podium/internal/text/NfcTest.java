package dev.podium.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.UnicodeSet;
import dev.podium.internal.bytes.ByteBuf;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NfcTest {
    private static final TextFunction APPEND = (bytes, from, to, out) -> {
        Nfc.append(bytes, from, to, out.data);
        out.endPiece();
    };

    @Test
    void passesNoCharacterThatCouldChangeMoveOrJoin() {
        UnicodeSet unstable = new UnicodeSet("[[:^NFC_QC=Yes:][:^ccc=0:]]");
        assertThat(Texts.framed(unstable::contains, "#", "1234567#"))
                .isNotEmpty()
                .noneMatch(NfcTest::surelyNormal);
    }

    @Test
    void passesEverydayText() {
        assertThat(List.of(
                        "",
                        "plain",
                        "“Déjà vu”—€5™…",
                        "Tiếng Việt",
                        "Ελληνικά",
                        "Ёжик №1",
                        "한국어",
                        "日本語、カナ！",
                        "👩‍🚀❤️🇰🇷"))
                .allMatch(NfcTest::surelyNormal);
    }

    @Test
    void agreesWithIcu() {
        List<String> texts = Texts.random(Texts.AWKWARD, 12, 20_000);
        Texts.assertAgree(APPEND, text -> List.of(Texts.nfc(text)), texts);
        assertThat(texts).allMatch(text -> Nfc.normalize(text).equals(Texts.nfc(text)));
    }

    @Test
    void agreesWithIcuAroundLongRunsOfMarks() {
        String marks = "\u0301\u0316\u0323\u0307\u0344\u0F73\u3099\u0345";
        List<String> runs = Texts.random(marks, 200, 1000);
        List<String> around = Texts.random(Texts.AWKWARD + "ᄀ\u1161\u11A8\u0B47\u0B3E".repeat(8), 20, 1001);
        List<String> texts = IntStream.range(0, runs.size())
                .mapToObj(i -> around.get(i) + runs.get(i) + around.get(i + 1))
                .toList();
        Texts.assertAgree(APPEND, text -> List.of(Texts.nfc(text)), texts);
    }

    @Test
    void ordersAMillionMarks() {
        String expected = "á" + "\u0316".repeat(500_000) + "\u0301".repeat(499_999);
        assertThat(Nfc.normalize("a" + "\u0301\u0316".repeat(500_000)).equals(expected))
                .isTrue();
    }

    @Test
    void appendsFromItsOwnBufferAsItGrows() {
        for (String text : List.of("é".repeat(100), "e\u0301".repeat(100))) {
            ByteBuf buffer = ByteBuf.of(text);
            Nfc.append(buffer.bytes, 0, buffer.size, buffer);
            assertThat(buffer.text(0, buffer.size)).isEqualTo(text + "é".repeat(100));
        }
    }

    private static boolean surelyNormal(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return Nfc.surelyNormal(Texts.padded(bytes), Texts.FROM, Texts.FROM + bytes.length);
    }
}
