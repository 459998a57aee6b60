package dev.podium.internal.scan;

import static dev.podium.internal.scan.Scanned.noise;
import static dev.podium.internal.scan.Scanned.pick;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LogScannerTest {
    private static final String START = "10.0.0.1 - - [09/Mar/2024:14:05:06 +0100] ";
    private static final String[] MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ", 0);
    private static final String QUOTED = "\"((?:[^\"\\\\]|\\\\.|\"(?! |\\z))*+)\"";
    private static final Pattern IP = compile("[ \t]*+([^ ]+) (.*)");
    private static final Pattern UP_TO_TIME = compile("(.*?)\\](?: (\".*)|.?)");
    private static final Pattern USER_AND_TIME = compile("[^ ]* (.*) \\[([^\\[]*)");
    private static final Pattern TIME =
            compile("(\\d\\d)/(" + String.join("|", MONTHS) + ")/(\\d{4}):(\\d\\d:\\d\\d:\\d\\d) ([+-]\\d\\d)(\\d\\d)");
    private static final Pattern REQUEST = compile(QUOTED + "(?: ([^ ]*)(?: (?=.)([^ ]*)(.*)| )?)?");
    private static final Pattern PARTS = compile("([A-Za-z_-]+)(?= )(.*?)(?: ([A-Z]+/[0-9.]+))?");
    private static final Pattern OPTIONAL = compile("(?: " + QUOTED + "|(?! \"))(.*)");

    @Test
    void readsEveryFieldOfACombinedLine() {
        String line = "::1 - Ann [x] Lee [09/Dec/2024:14:05:06 -0330] \"GET /a b?c=d?e HTTP/2.0\" 200 - \"-\" "
                + "\"say \\\"hi\\\" \\x41 \\\\\" 0.003 \"more\"";
        assertThat(read(line, LogScanner.COLUMNS.toArray(String[]::new)))
                .isEqualTo("::1|Ann [x] Lee|2024-12-09T14:05:06-03:30|GET|/a b|c=d?e|HTTP/2.0|200|-|-|"
                        + "say \"hi\" \\x41 \\");
    }

    @Test
    void oddRequestsShiftNothing() {
        String[] fields = {"method", "path", "protocol", "status", "referer", "agent"};
        assertThat(read(START + "\"-\" 408 0", fields)).isEqualTo("|||408||");
        assertThat(read(START + "\"\" 400 0 17", fields)).isEqualTo("|||400||");
        assertThat(read(START + "\"\\x16\\x03 \\x01\" 400 0", fields)).isEqualTo("|||400||");
        assertThat(read(START + "\"GET /old\" 200 5", fields)).isEqualTo("GET|/old||200||");
        assertThat(read(START + "\"GET /a\"b HTTP/1.0\" 404 5", fields)).isEqualTo("GET|/a\"b|HTTP/1.0|404||");
    }

    @Test
    void aLineIsBadOnlyIfAFieldInUseCannotBeRead() {
        String line = "10.0.0.1 - - [yesterday] \"GET / HTTP/1.1\" ok 5 \"-\" \"Mozil";
        assertThat(read(line, "ip", "user", "path", "bytes", "referer")).isEqualTo("10.0.0.1|-|/|5|-");
        for (String field : List.of("time", "status", "agent")) {
            assertThat(read(line, "ip", field)).startsWith("The line has no readable " + field);
        }
    }

    @Test
    void agreesWithRegularExpressionsOnWholeAndDamagedLines() {
        Random random = new Random(4);
        int good = 0;
        int bad = 0;
        for (int round = 0; round < 100; round++) {
            int[] columns = random.ints(random.nextInt(5), -1, 11).toArray();
            String text = Scanned.lines(
                    random,
                    round % 20 == 0 ? 1500 : 150,
                    () -> Scanned.damage(random, randomLine(random), "  \"\"\\[]-?/0A\t\n\351"));
            Scanned scanned =
                    Scanned.checkedAgainst(line -> twin(line, columns), new LogScanner(columns), columns.length, text);
            good += scanned.rows().size();
            bad += scanned.problems().size();
        }
        assertThat(bad).isBetween(good / 20, good);
    }

    private static String randomLine(Random random) {
        String request = pick(random, "GET /", "POST ", "M-SEARCH *", "-", "", "\\x16")
                + noise(random, "abcdefgh/? ", 20)
                + pick(random, "", "", "\\\"", "\\\\")
                + pick(random, " HTTP/1.1", " HTTP/1.0", " SIP/2.0", "");
        return pick(random, "10.0.0.1", "2001:db8::1", "h") + " - " + pick(random, "-", "ann lee", "\"\"", "a [b] c")
                + " [1" + random.nextInt(10) + "/" + pick(random, MONTHS) + "/2024:14:05:06 "
                + pick(random, "+0100", "-0330") + "] \"" + request + "\" " + pick(random, "200 5120", "408 -")
                + pick(random, "", " 17", " \"-\" \"curl\"", " \"http://a/\\\\\" \"b \\\" c \\x22\" \"d\" 1");
    }

    private static List<String> twin(String line, int[] columns) {
        String[] fields = new String[LogScanner.COLUMNS.size()];
        Matcher ip = IP.matcher(line);
        if (ip.matches()) {
            fields[0] = ip.group(1);
            Matcher upToTime = UP_TO_TIME.matcher(ip.group(2));
            if (upToTime.matches()) {
                readUserAndTime(upToTime.group(1), fields);
                readRequestAndRest(orEmpty(upToTime.group(2)), fields);
            }
        }
        List<String> cells =
                Arrays.stream(columns).mapToObj(i -> i < 0 ? "" : fields[i]).toList();
        return cells.contains(null) ? null : cells;
    }

    private static void readUserAndTime(String text, String[] fields) {
        Matcher both = USER_AND_TIME.matcher(text);
        if (both.matches()) {
            fields[1] = both.group(1);
            Matcher time = TIME.matcher(both.group(2));
            if (time.matches()) {
                int month = List.of(MONTHS).indexOf(time.group(2)) + 1;
                fields[2] = time.replaceFirst("$3-" + (month < 10 ? "0" : "") + month + "-$1T$4$5:$6");
            }
        }
    }

    private static void readRequestAndRest(String text, String[] fields) {
        Matcher request = REQUEST.matcher(text);
        if (!request.matches()) {
            return;
        }
        Arrays.fill(fields, 3, 7, "");
        Matcher parts = PARTS.matcher(unescape(request.group(1)));
        if (parts.matches()) {
            String[] target = parts.group(2).replaceFirst("^ ", "").split("\\?", 2);
            fields[3] = parts.group(1);
            fields[4] = target[0];
            fields[5] = target.length > 1 ? target[1] : "";
            fields[6] = orEmpty(parts.group(3));
        }
        fields[7] = orEmpty(request.group(2)).matches("\\d+|-") ? request.group(2) : null;
        fields[8] = orEmpty(request.group(3)).matches("\\d+|-") ? request.group(3) : null;
        String rest = request.group(4);
        for (int field = 9; field <= 10 && rest != null; field++) {
            Matcher quoted = OPTIONAL.matcher(rest);
            fields[field] = quoted.matches() ? unescape(orEmpty(quoted.group(1))) : null;
            rest = quoted.matches() ? quoted.group(2) : null;
        }
    }

    private static String read(String line, String... names) {
        int[] columns =
                Arrays.stream(names).mapToInt(LogScanner.COLUMNS::indexOf).toArray();
        Scanned scanned = Scanned.by(new LogScanner(columns), columns.length, line + "\n");
        return scanned.rows().isEmpty()
                ? scanned.problems().get(0)
                : String.join("|", scanned.rows().get(0));
    }

    private static String unescape(String text) {
        return text.replaceAll("\\\\([\"\\\\])", "$1");
    }

    private static String orEmpty(String group) {
        return group == null ? "" : group;
    }

    private static Pattern compile(String regex) {
        return Pattern.compile(regex, Pattern.DOTALL);
    }
}
