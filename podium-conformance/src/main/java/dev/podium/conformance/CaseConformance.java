package dev.podium.conformance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.podium.Input;
import dev.podium.Join;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.Ranking;
import dev.podium.model.Tokens;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Small inputs of the kinds that ranking tools get wrong. An expected row has {@code |} between its cells. */
public abstract class CaseConformance extends Conformance {
    private static final Query COUNT = Query.top().groupBy("k");
    private static final Query SUM = COUNT.by("sum(v)");

    @Test
    final void tiesAllSurviveUpToTheCut() throws IOException {
        StringBuilder films = new StringBuilder("k,v\n");
        for (int film = 1; film <= 40; film++) {
            films.append(film).append(film <= 35 ? ",5\n" : ",3\n");
        }
        Answer answer = answer(COUNT.by("avg(v)").limit(30).from(file(films.toString())));
        assertThat(rows(answer)).hasSize(30).allMatch(row -> row.matches("1\\|[0-9]+\\|5\\|1"));
        assertThat(answer.facts().messages()).containsExactly("30 of 40 shown", "5 more");
    }

    @Test
    final void aTieAtTheCutSpansFiles() throws IOException {
        Query query = Query.top().by("v").limit(2).withTies();
        expect(query.from(file("k,v\na,5\nb,5\n")).from(file("k,v\nc,5\nd,1\n")), "1|a|5", "1|b|5", "1|c|5");
    }

    @Test
    final void tiesGoByKey() throws IOException {
        expect(SUM.per("g").limit(1).from(file("g,k,v\nx,b,3\nx,a,3\n")), "x|1|a|3|1");
    }

    @Test
    final void aTitleKeepsItsCommaAndQuotes() throws IOException {
        Path films = file("id,title,v\n1,\"Fox, The \"\"Red\"\"\",2\n");
        expect(Query.top().by("v").from(films), "1|1|Fox, The \"Red\"|2");
    }

    @Test
    final void aTabInATitleIsNoSeparator() throws IOException {
        Query query = Query.top().groupBy("title").by("avg(v)").from(file("id,v\n1,1\n1,3\n"));
        Podium shuffled = engine().setting("podium.join", "reduce");
        assertThat(rows(Answer.of(shuffled, query.join(file("id,title\n1,Apollo\t13\n")))))
                .containsExactly("1|\"Apollo|13\"|2|2");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 7})
    final void aSplitMayStartInsideAQuotedCell(int bytes) throws IOException {
        Query query = COUNT.from(file("k,note\na,\"x\nb,y\"\na,z\n"));
        assertThat(rows(Answer.of(splitInto(bytes), query))).containsExactly("1|a|2");
    }

    @Test
    final void onlyTheFirstSplitHasAHeader() throws IOException {
        Query query = SUM.from(file("k,v\na,1\na,2\na,4\na,8\n"));
        assertThat(rows(Answer.of(splitInto(8), query))).containsExactly("1|a|15|4");
    }

    @Test
    final void aHeaderWithNoLineEndIsAnEmptyTable() throws IOException {
        assertThat(answer(SUM.from(file("k,v")))).isEqualTo(new Answer("rank\tk\tsum_v\tcount\n", List.of()));
    }

    @Test
    final void aByteOrderMarkIsNoPartOfAName() throws IOException {
        expect(SUM.from(file("\uFEFF\"k\",\"v\"\nx,2\n")), "1|x|2|1");
    }

    @Test
    final void lineEndsMayBeMixed() throws IOException {
        expect(SUM.from(file("k\tv\r\na\t1\r\na\t2\n")), "1|a|3|2");
    }

    @Test
    final void oneColonIsText() throws IOException {
        Path films = file("5::Moon: Part Two (2031)::Drama\n");
        expect(Query.top().by("1").from(films), "1|5|Moon: Part Two (2031)|Drama");
    }

    @Test
    final void eachSideOfAJoinHasItsOwnFormat() throws IOException {
        Join trees = Join.of(file("id,t\n1,Oak\n")).on("1=id");
        expect(Query.top().from(file("1::4\n1::2\n")).join(trees).groupBy("t").by("avg(2)"), "1|Oak|3|2");
    }

    @Test
    final void badBytesNeverMergeKeys() throws IOException {
        Query query = COUNT.from(file("k\nCafé\nCafè\n".getBytes(ISO_8859_1)));
        assertThat(failure(query)).contains("line 2", "--encoding");
        expect(query.encoding("latin1"), "1|Cafè|1", "1|Café|1");
    }

    @Test
    final void codePagesAreThoseOfWindows() throws IOException {
        Path korean = file("k\n\u00BF\u00B5\u00C8\u00AD\n\u008Cc\n".getBytes(ISO_8859_1));
        expect(COUNT.encoding("cp949").from(korean), "1|똠|1", "1|영화|1");
        expect(COUNT.encoding("cp932").from(file("k\n\u0087@\n".getBytes(ISO_8859_1))), "1|①|1");
        expect(COUNT.encoding("cp950").from(file("k\n\u00A3\u00E1\n".getBytes(ISO_8859_1))), "1|€|1");
    }

    @Test
    final void utf16IsNotCutInsideACharacter() throws IOException {
        Query query = COUNT.from(file("\uFEFFk\n上\n".getBytes(UTF_16LE)));
        assertThat(rows(Answer.of(splitInto(1), query))).containsExactly("1|上|1");
    }

    @Test
    final void everyGzipMemberIsRead() throws IOException {
        expect(COUNT.from(file(twoMembers().readAllBytes())), "1|a|2", "2|b|1");
        expect(COUNT.from(Input.of("pipe", twoMembers())), "1|a|2", "2|b|1");
    }

    /** Like a slow pipe, this has no bytes available at the end of the first member. */
    private static SequenceInputStream twoMembers() throws IOException {
        return new SequenceInputStream(
                new ByteArrayInputStream(Document.gzip("k\na\n".getBytes(UTF_8))),
                new ByteArrayInputStream(Document.gzip("a\nb\n".getBytes(UTF_8))));
    }

    @Test
    final void missingValuesAreLeftOutAndNoted() throws IOException {
        Answer answer = answer(COUNT.by("avg(v)").from(file("k,v\na,4\na,NA\na,\na,2\nb,NaN\n")));
        assertThat(rows(answer)).containsExactly("1|a|3|4");
        assertThat(answer.facts().messages()).containsExactly("1 no value", "3 column v");
    }

    @Test
    final void sumsIgnoreOrder() throws IOException {
        expect(SUM.from(file("k,v\na,0.1\na,0.2\na,0.3\nb,0.3\nb,0.2\nb,0.1\n")), "1|a|0.6|3", "1|b|0.6|3");
    }

    @Test
    final void sumsDoNotWrap() throws IOException {
        expect(SUM.from(file("k,v\na,9223372036854775807\na,1\n")), "1|a|9223372036854775808|2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"map", "reduce"})
    final void aRepeatedLookupKeyNeverMultipliesRows(String strategy) throws IOException {
        Podium podium = engine().setting("podium.join", strategy);
        Query query = Query.top().groupBy("t").by("sum(v)").from(file("id,v\n1,4\n"));
        assertThat(rows(Answer.of(podium, query.join(file("id,t\n1,Oak\n1,Oak\n")))))
                .containsExactly("1|Oak|4|1");
        assertThat(Answer.of(podium, query.join(file("id,t\n1,Oak\n1,Elm\n"))).messages())
                .singleElement()
                .asString()
                .contains("Failed", "line 2", "line 3");
    }

    @Test
    final void leadingZerosBelongToAKey() throws IOException {
        Query query = Query.top().groupBy("t").by("sum(v)").from(file("id,v\n042,1\n42,2\n"));
        expect(query.join(file("id,t\n042,Ash\n42,Elm\n")), "1|Elm|2|1", "2|Ash|1|1");
    }

    @Test
    final void composedAndCombiningAccentsAreOneWord() throws IOException {
        expect(Query.words().from(file("r\u00e9el re\u0301el")), "1|r\u00e9el|2");
    }

    @Test
    final void anInitialIsAWholeCharacter() throws IOException {
        Query query = Query.words().tokens(Tokens.WHITESPACE).per("initial");
        expect(query.from(file("𠮷田 𠮟る")), "𠮟|1|𠮟る|1", "𠮷|1|𠮷田|1");
    }

    @Test
    final void lowerCaseIgnoresTheLocale() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            expect(Query.words().from(file("IRIS iris")), "1|iris|2");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    final void noByteOfALetterIsASpace() throws IOException {
        expect(Query.words().from(file("voilà x\u00a0x")), "1|x|2", "2|voilà|1");
    }

    @Test
    final void aLogLineMayHaveNoRequest() throws IOException {
        Path log = file("192.0.2.1 - - [09/Mar/2024:14:00:00 +0000] \"-\" 408 0\n");
        expect(Query.top().groupBy("path", "status").from(log), "1||408|1");
    }

    @Test
    final void keysWithNegativeHashCodesFindAPartition() throws IOException {
        Podium podium = engine().setting("mapreduce.job.reduces", "3");
        assertThat(rows(Answer.of(podium, COUNT.from(file("k\nRomance\npolygenelubricants\n")))))
                .containsExactly("1|Romance|1", "1|polygenelubricants|1");
    }

    @Test
    final void oneLetterKeysSpill() throws IOException {
        Podium podium = engine().setting("podium.task.memory", "512");
        Query query = Query.words().limit(1).from(file("a b c d e f g h i j k l m n o p q r s t u v w x y z q"));
        assertThat(rows(Answer.of(podium, query))).containsExactly("1|q|2");
    }

    @Test
    final void aBadRowEndsTheRunWithItsPlace() throws IOException {
        Path bad = file("k,v\na,oops\n");
        assertThat(failure(SUM.from(bad))).contains(bad + ", line 2", "oops");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comma_in_quotes",
                "empty",
                "empty_crlf",
                "escaped_quotes",
                "json",
                "newlines",
                "newlines_crlf",
                "quotes_and_newlines",
                "simple",
                "simple_crlf",
                "utf8"
            })
    final void readsCsvSpectrum(String name) throws IOException {
        Path spectrum =
                Path.of("../../shared/data/csv-spectrum").toAbsolutePath().normalize();
        assumeTrue(Files.isDirectory(spectrum));
        List<Map<String, String>> expected = JsonMapper.shared()
                .readValue(Files.readString(spectrum.resolve(name + ".json")), new TypeReference<>() {});
        String[] columns = expected.get(0).keySet().toArray(String[]::new);
        Query query = Query.top().groupBy(columns).from(spectrum.resolve(name + ".csv"));
        try (Ranking ranking = splitInto(9).run(query)) {
            assertThat(ranking.stream()
                            .map(row -> row.cells().subList(1, 1 + columns.length))
                            .toList())
                    .containsExactlyInAnyOrderElementsOf(expected.stream()
                            .map(row -> List.copyOf(row.values()))
                            .toList());
        }
    }

    private Podium splitInto(int bytes) {
        return engine().setting("podium.split.bytes", Integer.toString(bytes));
    }

    private Path file(String text) throws IOException {
        return file(text.getBytes(UTF_8));
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(Files.createTempFile(folder, "input", ""), bytes);
    }

    private Answer answer(Query query) {
        return Answer.of(engine(), query);
    }

    private String failure(Query query) {
        Answer answer = answer(query);
        assertThat(answer.tsv()).isEmpty();
        return String.join("\n", answer.messages());
    }

    private void expect(Query query, String... rows) {
        assertThat(rows(answer(query))).containsExactly(rows);
    }

    private static List<String> rows(Answer answer) {
        assertThat(answer.tsv()).as("%s", answer.messages()).isNotEmpty();
        return answer.tsv().replace('\t', '|').lines().skip(1).toList();
    }
}
