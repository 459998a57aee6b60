package dev.podium.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.podium.error.BadQueryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RegexTest {
    @Test
    void agreesWithRe2OnRandomPatterns() {
        List<String> texts = Texts.random("aabя.$\n", 5, 40);
        List<String> patterns = new ArrayList<>(Texts.random("aabя^$\\.", 4, 1500));
        patterns.addAll(Texts.random("ab()[]{}1,^$\\*?|-:ixpQE", 8, 4000));
        for (String pattern : patterns) {
            Pattern twin;
            try {
                twin = Pattern.compile(pattern);
            } catch (PatternSyntaxException e) {
                assertRefused(pattern, e.getDescription());
                continue;
            }
            Regex regex = new Regex(pattern);
            for (String text : texts) {
                byte[] bytes = text.getBytes(UTF_8);
                assertThat(regex.find(Texts.padded(bytes), Texts.FROM, Texts.FROM + bytes.length))
                        .as("%s in %s", pattern, text)
                        .isEqualTo(twin.matcher(text).find());
            }
            Texts.assertAgree(new Match(pattern), text -> List.of(firstMatch(twin.matcher(text))), texts);
        }
    }

    @Test
    void matchGivesGroupOneOrAllOrNothing() {
        assertThat(Texts.apply(new Match("\\((\\d{4})\\)$"), "Heat (1995)")).containsExactly("1995");
        assertThat(Texts.apply(new Match("\\d+"), "𠮷 12 34")).containsExactly("12");
        assertThat(Texts.apply(new Match("(x)|y"), "y")).containsExactly("");
        assertThat(Texts.apply(new Match("z"), "y")).containsExactly("");
    }

    @Test
    void bothSpellingsOfAnAccentMatchEachOther() {
        assertThat(Texts.apply(new Match("ré."), "re\u0301el")).containsExactly("rée");
        assertThat(Texts.apply(new Match("re\u0301"), "réel")).containsExactly("ré");
    }

    @Test
    void namesWhatIsUnsupported() {
        assertRefused("a(?=b)", "look-around");
        assertRefused("(a)\\1", "back-references");
        assertRefused("a{1001}", "invalid repeat count");
    }

    @Test
    void refusesWhatWouldExplode() {
        for (String pattern : List.of(
                "((a{1000}){1000}){1000}",
                "(a{100}[)]){100}",
                "(a{100}[])[:alpha:])]\\)\\Q)\\E){100,}",
                "a{1000}(?i){1000}",
                "a{1000}\\Q\\E{1000}",
                "^".repeat(2501),
                "()".repeat(1251))) {
            assertRefused(pattern, "too large");
        }
        assertRefused("(".repeat(101) + "a" + ")".repeat(101), "100 deep");
    }

    @Test
    void runsTheLargestPatternsThatItTakes() {
        String ids = IntStream.range(10_000, 11_000).mapToObj(Integer::toString).collect(Collectors.joining("|"));
        for (String pattern : List.of(
                "^".repeat(2498) + "10500",
                "a?".repeat(1990) + "10500",
                "(10500)" + "()".repeat(1245),
                "a{0,1000}\\x{1000}?\\d{5}",
                "(".repeat(100) + "10500" + ")".repeat(100),
                ids)) {
            assertThat(Texts.apply(new Match(pattern), "10500")).containsExactly("10500");
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void refusesCaseFoldingThatWouldNeverEnd() {
        for (String pattern :
                List.of("(?i)[\\x{80}-\\x{ffff}]", "(?i:ᲀ)", "(?si)[^а-힣]", "(?i)\\x{1c88}", "(?i)\\Qᲀ\\E")) {
            assertRefused(pattern, "U+1C80");
        }
        assertThat(Texts.apply(new Match("(?i)в[а-я가-힣]\\p{Ll}"), "ᲀВЯя")).containsExactly("ВЯя");
        assertThat(Texts.apply(new Match("[\\x{80}-\\x{ffff}]"), "aᲀ")).containsExactly("ᲀ");
    }

    private static String firstMatch(Matcher matcher) {
        return matcher.find() ? Objects.toString(matcher.group(matcher.groupCount() > 0 ? 1 : 0), "") : "";
    }

    private static void assertRefused(String pattern, String cause) {
        assertThatThrownBy(() -> new Regex(pattern), "%s", pattern)
                .isInstanceOf(BadQueryException.class)
                .hasMessageContaining(cause);
    }
}
