package dev.podium.internal.number;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.scan.Cells;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        }
    }

    @Test
    void columnsAreReadAsTheirCellsAre() {
        Random random = new Random(3);
        AlikeNumbers reader = new AlikeNumbers(100);
        for (int round = 0; round < 4000; round++) {
            int scale = random.nextInt(2) * random.nextInt(AlikeNumbers.MAX_SCALE + 1);
            int longest = random.nextInt(1, 18);
            int flaws = random.nextInt(3);
            List<String> texts = Stream.generate(() -> cell(random, scale, longest, flaws))
                    .limit(random.nextInt(1, 100))
                    .toList();
            ByteBuf data = new ByteBuf();
            Cells cells = new Cells();
            for (int row = 0; row < texts.size(); row++) {
                int start = data.size;
                data.add(texts.get(row));
                cells.set(row, start, data.size);
            }
            Predicate<String> alike = Pattern.compile(
                            "(?=.{1,16}$)[0-9]*" + (scale == 0 ? "" : "\\.[0-9]{" + scale + "}"))
                    .asMatchPredicate();
            long[] values = new long[texts.size()];

            assertThat(reader.read(data.bytes, cells.from, cells.to, values.length, (byte) '.', scale, values))
                    .isEqualTo(texts.stream().allMatch(alike));
            for (int row = 0; row < values.length; row++) {
                String text = texts.get(row);
                assertThat(reader.wasAlike(row, cells.to[row] - cells.from[row]))
                        .as(text)
                        .isEqualTo(alike.test(text));
                if (alike.test(text)) {
                    assertThat(BigDecimal.valueOf(values[row], scale)).isEqualByComparingTo(text);
                }
            }

            int few = Math.min(3, values.length);
            boolean whole = reader.readWhole(data.bytes, cells.from, cells.to, few, values);
            assertThat(whole)
                    .as("%s", texts)
                    .isEqualTo(texts.stream().limit(few).allMatch(text -> text.matches("0|[1-9][0-9]{0,7}")));
            for (int row = 0; whole && row < few; row++) {
                assertThat(Long.toString(values[row])).isEqualTo(texts.get(row));
            }
        }
    }

    private static String cell(Random random, int scale, int longest, int flaws) {
        StringBuilder text = new StringBuilder();
        random.ints(Math.max(scale, random.nextInt(1, longest + 1)), 0, 10).forEach(text::append);
        text.insert(text.length() - scale, scale == 0 ? "" : ".");
        if (random.nextInt(40) < flaws) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + 1,
                    List.of("", ".", "-", "/", ":", " ", "\0", "\u00b0").get(random.nextInt(8)));
        }
        return text.toString();
    }

    @Test
    void shortNumbersArePrintedAsBigDecimalDoes() {
        Random random = new Random(4);
        ByteBuf out = new ByteBuf();
        for (int round = 0; round < 50_000; round++) {
            long digits =
                    random.nextLong(Decimal.powerOfTen(random.nextInt(10))) * Decimal.powerOfTen(random.nextInt(3));
            value.set(random.nextInt(4) == 0 ? -digits : digits, random.nextInt(10));
            out.size = 0;
            value.print(out);
            assertThat(out.text(0, out.size))
                    .isEqualTo(value.toBig().stripTrailingZeros().toPlainString());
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
