package dev.podium.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import org.junit.jupiter.api.Test;

class CommonLogLinesTest {
    private static final String START = "10.0.0.1 - - [09/Mar/2024:14:05:06 +0100] ";

    @Test
    void countsOnlyLogLines() {
        assertThat(count(START + "\"-\" 408 0", "", START + "\"GET / HTTP/1.1\" 200 5 \"-\" \"curl\"\r"))
                .isEqualTo(2);
        assertThat(count("", " ", "a b c", "ip,time", START, START + "\"GET /\" ok 5"))
                .isZero();
    }

    private static int count(String... lines) {
        ByteBuf text = ByteBuf.of(String.join("\n", lines) + "\n");
        return CommonLogLines.count(text.bytes, text.size);
    }
}
