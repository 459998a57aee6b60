package dev.podium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.cli.console.Messages;
import dev.podium.cli.console.Terminal;
import dev.podium.cli.options.Argument;
import dev.podium.cli.options.Call;
import dev.podium.cli.options.Command;
import dev.podium.cli.options.Option;
import dev.podium.cli.options.Queries;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private static final String SCORES = "k,v\na,1\nb,3\na,4\n";

    @TempDir
    Path folder;

    @Test
    void anOutputNeverReplacesAnInputOrPretendsToBeBinary() throws Exception {
        Path file = Files.writeString(folder.resolve("data.csv"), SCORES);
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);

        Outcome.of("", "top", file.toString(), "-o", link.toString()).assertRefused(2, "replace the input");
        Outcome.of("", "words", folder.toString(), "-o", file.toString()).assertRefused(2, "replace the input");
        Outcome.of("a", "top", "-o", folder.resolve("top.xlsx").toString()).assertRefused(2, "plain text");
        assertThat(file).hasContent(SCORES);
    }

    @Test
    void aFilterThatNoRowMeetsIsNoted() {
        assertThat(Outcome.of(SCORES, "top", "--by", "v", "--where", "v>999").err())
                .isEqualTo("No row meets --where.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            tpo                                 | Did you mean top?
            -q                                  | A command is missing
            top --limt 3                        | Did you mean --limit?
            top --mincount=3                    | There is no option --mincount. Did you mean --min-count?
            words --by count                    | --by is an option of podium top, not of podium words
            top --by                            | --by needs a value
            top --by --all                      | --by needs a value
            top --all=yes                       | --all
            top -k 3 --all                      | -k/--limit and --all exclude each other
            top -k 0                            | use --all
            top -k ten                          | --limit takes a whole number of 1 or more, not 'ten'
            top -k 99999999999999999999         | --limit takes a whole number
            top --by a --by b                   | --by is given twice
            top --format jsno                   | Did you mean json?
            top --engine spark                  | one of local, hadoop
            top --threads 0                     | from 1 to 4096
            top --memory 1m                     | from 32m to 4t
            top --memory lots                   | as in 256m or 8g
            top --memory 9999999999t            | from 32m to 4t
            top -D name                         | -D takes NAME=VALUE
            top --on id --join a.csv            | --on must come after the --join
            top --header --no-header            | exclude each other
            top --join -                        | Standard input can be read only once
            top - -                             | Standard input can be read only once
            top -g nope                         | nope
            run                                 | takes one pipeline file
            """)
    void aWrongCallGetsOneLineAndStatus2(String line, String message) {
        Outcome.of(SCORES, line.split(" ", -1)).assertRefused(2, message);
    }

    @Test
    void everyOptionOfAQueryReachesIt() {
        String top = "top a.csv b.csv --group a,b --group c --by v --per p --show s --where x=1 --where y=2 --limit 3"
                + " --bottom --with-ties --min-count 2 --input-format log --delimiter :: --encoding latin1 --header"
                + " --header-row 2 --decimal comma --missing -999 --total-row skip --skip-bad-rows"
                + " --join m.csv --on a=b --as m --drop-unmatched --join-delimiter , --join-encoding cp949"
                + " --join-header --join n.csv --on c --join-no-header";
        String words =
                "words @a.txt --per initial --tokens whitespace --keep-case --stop-words en --column c --all --no-header";

        for (String line : List.of(top, words)) {
            Call call = Call.parse(List.of(line.split(" ", -1)));
            assertThat(new Queries(InputStream.nullInputStream()).of(call)).hasToString("podium " + line);
        }
    }

    @Test
    void settingsCanBeAnywhere() {
        Call call = Call.parse(List.of("-D", "a=top", "-Db=2", "words", "x", "-Dc=d=e", "-k5", "--", "-y"));

        assertThat(call.command()).isEqualTo(Command.WORDS);
        assertThat(call.operands()).containsExactly("x", "-y");
        assertThat(call.arguments()).extracting(Argument::text).containsExactly("a=top", "b=2", "c=d=e", "5");
    }

    @ParameterizedTest
    @CsvSource({"tab", "\\t"})
    void aTabCanBeNamed(String tab) {
        Outcome outcome = Outcome.of("k\tv\na,b\t1\n", "top", "-d", tab, "-g", "k");

        assertThat(outcome.result()).isEqualTo("rank\tk\tcount\n1\ta,b\t1\n");
    }

    @Test
    void aLookupCanComeFromStandardInput() throws IOException {
        Path scores = Files.writeString(folder.resolve("scores.csv"), SCORES);

        Outcome outcome = Outcome.of("k,name\na,Ash\nb,Beech\n", "top", scores.toString(), "-g", "name", "--join", "-");

        assertThat(outcome.result()).isEqualTo("rank\tname\tcount\n1\tAsh\t2\n2\tBeech\t1\n");
    }

    @Test
    void notesGoToStandardErrorUnlessQuiet() {
        assertThat(Outcome.of(SCORES, "top", "-g", "k", "-k", "1").err()).contains("1 of 2");
        assertThat(Outcome.of(SCORES, "top", "-g", "k", "-k", "1", "-q"))
                .isEqualTo(new Outcome(0, "rank\tk\tcount\n1\ta\t2\n", ""));
    }

    @Test
    void badDataGetsStatus1AndAStackTraceOnlyWhenVerbose() {
        String data = "k,v\na,1\nb,\033[2Joops\n";

        Outcome plain = Outcome.of(data, "top", "-g", "k", "--by", "sum(v)");
        Outcome verbose = Outcome.of(data, "top", "-g", "k", "--by", "sum(v)", "--verbose");

        plain.assertRefused(1, "standard input, line 3", "oops");
        assertThat(verbose.err()).contains("at dev.podium.");
        assertThat(plain.err() + verbose.err()).doesNotContain("\033");
    }

    @Test
    void aMissingFileIsNamed() {
        Outcome.of("", "words", folder.resolve("absent.txt").toString()).assertRefused(1, "absent.txt");
    }

    @ParameterizedTest
    @CsvSource({"a.CSV,csv", "a.json,json", "a.jsonl,jsonl", "a.Md,markdown", "a.html,html", "a.txt,tsv", "csv,tsv"})
    void theExtensionPicksTheFormat(String name, String format) throws IOException {
        Path file = folder.resolve(name);

        assertThat(Outcome.of(SCORES, "top", "-g", "k", "-o", file.toString()).result())
                .isEmpty();

        assertThat(Files.readString(file))
                .isEqualTo(
                        Outcome.of(SCORES, "top", "-g", "k", "--format", format).result());
    }

    @Test
    void theFormatOptionBeatsTheExtensionAndAFailureKeepsTheFile() {
        Path file = folder.resolve("out.json");
        String expected = "rank\tk\tcount\n1\ta\t2\n2\tb\t1\n";

        Outcome.of(SCORES, "top", "-g", "k", "-o", file.toString(), "--format", "tsv")
                .result();
        Outcome.of(SCORES + "c,x\n", "top", "-g", "k", "--by", "sum(v)", "-o", file.toString())
                .assertRefused(1, "line 5");

        assertThat(file).hasContent(expected);
        assertThat(folder.toFile().list()).containsExactly("out.json");
        assertThat(Outcome.of(SCORES, "top", "-g", "k", "-o", "-").result()).isEqualTo(expected);
    }

    @Test
    void aTerminalGetsATableAndAHint() {
        Outcome outcome = Outcome.on(new Terminal(true, true, true, 40, false, true), SCORES, "top", "-g", "k");

        assertThat(outcome.result()).contains("count").doesNotContain("\t", "\033");
        assertThat(outcome.out().lines()).allMatch(line -> line.length() <= 40);
        assertThat(outcome.err()).contains("Ctrl-D");
    }

    @Test
    void explainWritesNothing() {
        Path file = folder.resolve("out.tsv");

        assertThat(Outcome.of(SCORES, "top", "-g", "k", "--explain", "-o", file.toString())
                        .result())
                .contains("standard input");
        assertThat(file).doesNotExist();
    }

    @Test
    void runningOutOfMemoryNamesTheRemedy() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        new Messages(err, 80).error("", new OutOfMemoryError("Java heap space"));

        assertThat(err.toString(UTF_8)).contains("Out of memory", "--memory").hasLineCount(1);
    }

    @Test
    void helpLeadsWithExamplesAndListsEveryOption() {
        assertThat(Outcome.of("", "--help").result()).containsSubsequence("Examples:", "podium words", "Commands:");
        assertThat(Outcome.of("", "--version").result()).matches("podium \\d+\\.\\d+\\.\\d+\\S*\n");
        for (Command command : Command.values()) {
            String help = Outcome.of("", command.word(), "--help").result();
            assertThat(help)
                    .containsSubsequence("Examples:", "Usage:")
                    .isEqualTo(Outcome.of("", "help", command.word()).result());
            assertThat(help.lines()).allMatch(line -> line.length() <= 80);
            command.options().forEach(option -> assertThat(help).contains(option.synopsis()));
        }
    }

    @Test
    void theReferenceHasARowForEachOptionAndForNoOther() throws IOException {
        List<String> documented = Files.readAllLines(Shell.ROOT.resolve("docs/options.md")).stream()
                .filter(line -> line.startsWith("| `-"))
                .map(line -> line.split("`", -1)[1].replace("\\|", "|"))
                .toList();

        assertThat(documented)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Option.values()).map(Option::synopsis).toList());
    }
}
