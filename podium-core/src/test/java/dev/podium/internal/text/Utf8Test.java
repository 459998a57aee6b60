package dev.podium.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8Test {
    private static final int[] EDGES = {
        0x00, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xEC, 0xED, 0xEE, 0xEF,
        0xF0, 0xF1, 0xF3, 0xF4, 0xF5, 0xFF
    };

    @Test
    void agreesWithTheJdkOnEveryFourEdgeBytesAtAnyOffset() {
        Random random = new Random(1);
        for (int n = 0; n < Math.pow(EDGES.length, 4); n++) {
            int offset = random.nextInt(34);
            byte[] text = new byte[offset + 4 + random.nextInt(3) * 17];
            for (int i = 0, rest = n; i < 4; i++, rest /= EDGES.length) {
                text[offset + i] = (byte) EDGES[rest % EDGES.length];
            }
            assertAgrees(text);
        }
    }

    @Test
    void agreesWithTheJdkOnDamagedAndCutText() {
        Random random = new Random(2);
        for (String text : Texts.random(Texts.AWKWARD, 60, 10_000)) {
            byte[] bytes = (text + "x").getBytes(UTF_8);
            assertAgrees(bytes);
            assertAgrees(Arrays.copyOf(bytes, random.nextInt(bytes.length)));
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            assertAgrees(bytes);
        }
    }

    @Test
    void acceptsAndDecodesEveryCodePoint() {
        ByteBuf all = ByteBuf.of(String.join("", Texts.framed(c -> true, "#")));
        assertThat(Utf8.firstInvalid(all.bytes, 0, all.size)).isEqualTo(all.size);
        StringBuilder decoded = new StringBuilder();
        for (int at = 0; at < all.size; at += Utf8.width(Utf8.codePoint(all.bytes, at))) {
            decoded.appendCodePoint(Utf8.codePoint(all.bytes, at));
        }
        assertThat(all.text(0, all.size).contentEquals(decoded)).isTrue();
    }

    @Test
    void acceptsRealText() throws IOException {
        ByteBuf text = ByteBuf.of(String.join(" ", Texts.distinctPiecesOfBooks()));
        assertThat(Utf8.firstInvalid(text.bytes, 0, text.size)).isEqualTo(text.size);
    }

    private static void assertAgrees(byte[] text) {
        ByteBuffer in = ByteBuffer.wrap(text);
        UTF_8.newDecoder().decode(in, CharBuffer.allocate(text.length), true);
        int found = Utf8.firstInvalid(Texts.padded(text), Texts.FROM, Texts.FROM + text.length);
        assertThat(found - Texts.FROM).as(() -> Arrays.toString(text)).isEqualTo(in.position());
    }
}
