package dev.podium.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.text.TimePart.Unit;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimePartTest {
    private final List<TimePart> functions =
            Stream.of(Unit.values()).map(TimePart::new).toList();

    @Test
    void agreesWithJavaTimeOnWrittenTimes() {
        Random random = new Random(1);
        for (String date : List.of("uuuu-MM-dd", "uuuu/M/d", "uuuu.MM.dd", "uuuu. M. d.", "uuuuMMdd")) {
            for (String clock : List.of("'T'HH:mm", "  H:mm:ss", " HH:mm:ss.SSS", " h:mm a", " hh:mm:ssa")) {
                for (String zone : List.of("", "'Z'", "'+09:00'", "' -0330'", "'+09'", "' UTC'", "' +0000 UTC'")) {
                    DateTimeFormatter format = DateTimeFormatter.ofPattern(date + clock + zone, Locale.ROOT);
                    for (int i = 0; i < 60; i++) {
                        LocalDateTime time = utc(random.nextLong(-60_000_000_000L, 250_000_000_000L));
                        assertThat(parts(format.format(time)))
                                .as(format.format(time))
                                .isEqualTo(parts(time));
                    }
                }
            }
        }
    }

    @Test
    void agreesWithJavaTimeOnEveryDayOfUnixTime() {
        Random random = new Random(2);
        for (long day = 1158; day < 115_740; day++) {
            long seconds = day * 86_400 + random.nextInt(86_400);
            String text = seconds + List.of("", ".25", "999").get(random.nextInt(3));
            assertThat(parts(text)).as(text).isEqualTo(parts(utc(seconds)));
        }
    }

    @Test
    void theUsualFormReadsLikeAnyOtherWhenDamaged() {
        Random random = new Random(3);
        for (int i = 0; i < 10_000; i++) {
            StringBuilder rest = new StringBuilder("29 14:30:05".substring(0, random.nextInt(1, 12)));
            rest.setCharAt(random.nextInt(rest.length()), "0159: T+;Z".charAt(random.nextInt(10)));
            assertThat(parts("2024-02-" + rest)).as("%s", rest).isEqualTo(parts("2024/02/" + rest));
        }
    }

    @Test
    void knowsWhichDaysExist() {
        for (int year : new int[] {1900, 2000, 2023, 2024}) {
            for (int month = 0; month <= 13; month++) {
                for (int day = 0; day <= 32; day++) {
                    boolean exists = month >= 1
                            && month <= 12
                            && YearMonth.of(year, month).isValidDay(day);
                    assertThat(parts(year + "-" + month + "-" + day)).hasSize(exists ? 3 : 0);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2024, 2024",
        "2024-03, 2024 2024-03",
        "2024. 3., 2024 2024-03",
        "' 2024. 3. 9. ', 2024 2024-03 2024-03-09",
        "20240309, 2024 2024-03 2024-03-09",
        "20240309T093000Z, 2024 2024-03 2024-03-09 09",
        "2024-03-09 12:05 am, 2024 2024-03 2024-03-09 00",
        "2016-12-31T23:59:60-11:00, 2016 2016-12 2016-12-31 23"
    })
    void givesThePartsThatAreWritten(String text, String expected) {
        assertThat(String.join(" ", parts(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "NA",
                "0000",
                "2024.5",
                "2024-",
                "2024-03-",
                "2024-03/09",
                "2024-003-09",
                "2024-03-09x",
                "2024-03-09T",
                "2024-03-09 14",
                "2024-03-09 1430",
                "2024-03-09 24:00",
                "2024-03-09 9:5",
                "2024-03-09 9:60",
                "2024-03-09 9:05:",
                "2024-03-09 13:00 PM",
                "2024-03-09 9:05:00.",
                "2024-03-09 9:05+",
                "2024-03-09 9:05+25:00",
                "2024-03-09 9:05 x",
                "17099946000",
                "1709994600.",
                "-1709994600",
                "99999999999999999999999"
            })
    void givesNothingForWhatIsNoTime(String text) {
        assertThat(parts(text)).isEmpty();
        assertThat(TimePart.whyNot(text)).startsWith("It ");
    }

    @ParameterizedTest
    @CsvSource({
        "03/09/2024, ambiguous",
        "9.3.24 14:30, ambiguous",
        "2023-02-29, does not exist",
        "2024, year alone",
        "2024-03, no day",
        "2024-03-09, no time of day",
        "12345, 9 or 10 digits",
        "yesterday, year first"
    })
    void saysWhy(String text, String cause) {
        assertThat(TimePart.whyNot(text)).contains(cause);
    }

    private List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        functions.forEach(function -> parts.addAll(Texts.apply(function, text)));
        return parts;
    }

    private static List<String> parts(LocalDateTime time) {
        String iso = time.toString();
        return List.of(iso.substring(0, 4), iso.substring(0, 7), iso.substring(0, 10), iso.substring(11, 13));
    }

    private static LocalDateTime utc(long seconds) {
        return LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
    }
}
