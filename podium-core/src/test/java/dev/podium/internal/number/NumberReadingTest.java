package dev.podium.internal.number;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberReadingTest {
    private static final String ALPHABET = "00112599..--+eE/:";

    private final Decimal value = new Decimal();

    @Test
    void bothReadersAcceptWhatBigDecimalDoes() {
        Random random = new Random(1);
        Numbers numbers = new Numbers(1);
        for (int round = 0; round < 60_000; round++) {
            StringBuilder drawn = new StringBuilder();
            random.ints(random.nextInt(19), 0, round % 2 == 0 ? 10 : ALPHABET.length())
                    .forEach(i -> drawn.append(ALPHABET.charAt(i)));
            String text = (round % 6 == 0 ? "-" : "") + drawn;
            boolean number = text.matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
            char mark = random.nextBoolean() || text.indexOf('.') != text.lastIndexOf('.') ? '.' : ',';
            String written = text.replace('.', mark);
            NumberSyntax.Verdict verdict = read(written, mark);
            assertThat(verdict != NumberSyntax.Verdict.TEXT).as(text).isEqualTo(number);
            if (verdict == NumberSyntax.Verdict.NUMBER) {
                assertThat(value.toBig()).as(text).isEqualByComparingTo(text);
            }
            boolean isShort =
                    ShortNumbers.read(ByteBuf.of(written + "7.7").bytes, 0, text.length(), (byte) mark, numbers, 0);
            assertThat(isShort).as(text).isEqualTo(number && text.matches("-?([0-9]{0,8}[0-9.]{8}|[0-9.]{1,7})"));
            if (isShort) {
                assertThat(BigDecimal.valueOf(numbers.unscaled[0], numbers.scale[0]))
                        .isEqualByComparingTo(text);
            }
            int scale = random.nextInt(4);
            int[] end = {text.length()};
            byte[] bytes = ByteBuf.of(written + "7.7").bytes;
            int read = ShortNumbers.readAlike(bytes, new int[1], end, 0, 1, (byte) mark, scale, numbers);
            boolean alike = text.length() <= 8 && text.matches(scale == 0 ? "[0-9]+" : "[0-9]*\\.[0-9]{" + scale + "}");
            assertThat(read).as(text).isEqualTo(alike ? 1 : 0);
            if (alike) {
                assertThat(BigDecimal.valueOf(numbers.unscaled[0], numbers.scale[0]))
                        .isEqualByComparingTo(text);
            }
        }
    }

    @Test
    void longNumbersAreReadPrintedAndComparedExactly() {
        Random random = new Random(2);
        for (int round = 0; round < 10_000; round++) {
            BigDecimal number = RandomNumbers.draw(random);
            BigDecimal other = RandomNumbers.draw(random);
            read(random.nextBoolean() ? number.toString() : number.toPlainString(), '.');
            ByteBuf out = new ByteBuf();
            value.print(out);
            assertThat(out.text(0, out.size))
                    .isEqualTo(number.stripTrailingZeros().toPlainString());
            assertThat(Integer.signum(value.compareWith(new Decimal().set(other))))
                    .isEqualTo(number.compareTo(other));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,234.5|.|1234.5", "1.234,5|,|1234.5", "1 234,5|,|1234.5", "12,34,567|.|1234567", "12.5%|.|12.5"})
    void readsGroupsAndPercentages(String text, char mark, String expected) {
        assertThat(read(text, mark)).isEqualTo(NumberSyntax.Verdict.NUMBER);
        assertThat(value.toBig()).isEqualByComparingTo(expected);
    }

    private NumberSyntax.Verdict read(String text, char mark) {
        return new NumberSyntax().read(ByteBuf.of("-" + text + "7").bytes, 1, 1 + text.length(), (byte) mark, value);
    }
}
