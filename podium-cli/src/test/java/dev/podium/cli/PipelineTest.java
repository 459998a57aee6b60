package dev.podium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a: words t.txt; a: words t.txt                          | 4 | already a step 'a', on line 3
            counts: words t.txt; b: top @cuonts                     | 4 | Did you mean counts?
            a: words t.txt --keep-cas                               | 3 | Did you mean --keep-case?
            a: top @b; b: top t.txt --join @a                       | 3 | a -> b -> a
            a: top @a                                               | 3 | a -> a
            a: words t.txt -o x.tsv; b: words t.txt -o sub/../x.tsv | 4 | also the output of step a, on line 3
            a: words t.txt -o sub/x; b: words t.txt -o link/x       | 4 | also the output of step a
            a: words; b: top t.txt --join -                         | 4 | already read by step a
            a: words t.txt -o x.tsv; b: top ./x.tsv                 | 4 | Read @a instead
            a: words t.txt -o sub/x.tsv; b: top sub                 | 4 | Read @a instead
            a: words t.txt -o x.tsv; b: top *.tsv                   | 4 | Read @a instead
            a: words t.txt -o x; b: words t.txt --stop-words x      | 4 | output of step a
            a: top t.txt -g k --by 'avg(v'                          | 3 | step a:
            a: top t.txt --format xml                               | 3 | --format takes one of
            a: top t.txt --engine hadoop                            | 3 | Give it to podium run
            a: top t.txt -g 'k                                      | 3 | never closed
            a: sort t.txt                                           | 3 | must start with words or top
            a: [words, t.txt]                                       | 3 | must be one command line
            a:                                                      | 3 | words
            ../a: words t.txt                                       | 3 | cannot name a step
            a: top t.txt --where x: y                               | 3 | not valid YAML
            """)
    void theWholeFileIsCheckedBeforeAnyStepRuns(String steps, int line, String message) throws IOException {
        write("t.txt", "x\n");
        Files.createSymbolicLink(folder.resolve("link"), Files.createDirectory(folder.resolve("sub")));

        run("steps:\n  good: words t.txt -o good.out\n  " + steps.replace("; ", "\n  ") + "\n")
                .assertRefused(2, "p.yaml, line " + line + ": ", message);

        assertThat(folder.resolve("good.out")).doesNotExist();
    }

    @Test
    void theShapeAndVersionOfTheFileAreChecked() throws IOException {
        run("").assertRefused(2, "There are no steps");
        run("- words a\n").assertRefused(2, "There are no steps");
        run("step:\n  a: words\n").assertRefused(2, "line 1", "Did you mean steps?");
        run("steps:\n  a: words\n---\nsteps:\n  b: words\n").assertRefused(2, "one YAML document");
        run("stages: [a]\nversion: 2\n").assertRefused(2, "line 2", "version 2", "newer Podium");
        run("version: one\n").assertRefused(2, "must be 1");
        Outcome.of("", "run", folder.resolve("absent.yaml").toString()).assertRefused(1, "absent.yaml");
    }

    /** The fixture stands for files that users have stored. Never change it. */
    @Test
    void aVersion1FileKeepsItsMeaning() throws IOException {
        for (String name : List.of("pipeline.yaml", "sales.csv")) {
            Files.copy(Path.of("src/test/resources/version-1", name), folder.resolve(name));
        }

        Outcome outcome = Outcome.of("", "run", folder.resolve("pipeline.yaml").toString());

        assertThat(outcome.result())
                .isEqualTo("rank\tstore\tsum_amount\n1\tOld Town\t9\nrank,item,count\n1,jam,1\n1,tea,1\n");
        assertThat(folder.resolve("store totals.csv"))
                .hasContent("rank,store,sum_amount,count\n1,Old Town,9,2\n2,Quay,4,1\n");
    }

    @Test
    void twoStepsGiveTheWordsOfOneCommand() {
        Path examples = Shell.ROOT.resolve("examples");

        String steps =
                Outcome.of("", "run", examples.resolve("words.yaml").toString()).result();
        String command = Outcome.of(
                        "", "words", examples.resolve("lighthouse.txt").toString(), "--per", "initial", "--all")
                .result();

        assertThat(steps.lines().skip(1))
                .hasSizeGreaterThan(100)
                .containsExactlyElementsOf(command.lines().skip(1).toList());
    }

    @Test
    void aStepThatIsReadKeepsEverythingUnlessItHasALimit() throws IOException {
        write("t.txt", "a b c d e f g h i j k l\n");

        Outcome outcome = run("""
                steps:
                  all: words t.txt
                  two: words t.txt -k 2
                  ofAll: top @all -g count
                  ofTwo: top @two -g count
                """, "-q");

        assertThat(outcome.result().lines().filter(line -> !line.startsWith("rank")))
                .containsExactly("1\t1\t12", "1\t1\t2");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void aFailureSkipsItsDependentsAndLeavesNothingBehind() throws IOException {
        write("bad.csv", "k,v\na,oops\n");
        Path temp = Files.createDirectory(folder.resolve("temp"));

        Outcome outcome = run("""
                steps:
                  sums: top bad.csv -g k --by sum(v)
                  next: top @sums -g k
                  last: top @next -g k -o last.tsv
                  other: top bad.csv -g k
                """, "--temp-dir", temp.toString(), "--threads", "2");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEqualTo("rank\tk\tcount\n1\ta\t1\n");
        assertThat(outcome.err())
                .containsSubsequence("sums: waiting", "sums: running", "sums: failed", "step sums: bad.csv, line 2")
                .contains("next: skipped because sums failed", "last: skipped because sums failed", "other: done");
        assertThat(folder.resolve("last.tsv")).doesNotExist();
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void explainRunsNothing() throws IOException {
        write("t.txt", "a\n");

        Outcome outcome = run("steps:\n  b: top @a -g word -o b.tsv\n  a: words t.txt\n", "--explain");

        assertThat(outcome.result()).containsSubsequence("step a", "t.txt", "step b, after a, to b.tsv");
        assertThat(folder.resolve("b.tsv")).doesNotExist();
    }

    private Outcome run(String yaml, String... options) throws IOException {
        Stream<String> command = Stream.of("run", write("p.yaml", yaml).toString());
        return Outcome.of("", Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
