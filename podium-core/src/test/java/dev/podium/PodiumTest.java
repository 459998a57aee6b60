package dev.podium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.podium.error.BadDataException;
import dev.podium.error.BadQueryException;
import dev.podium.error.CancelledException;
import dev.podium.error.PodiumException;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class PodiumTest {
    private static final Query SUM = Query.top().groupBy("k").by("sum(v)");
    private static final String MANY_KEYS =
            IntStream.range(0, 5000).mapToObj(i -> i + "," + i % 7 + "\n").collect(Collectors.joining("", "k,v\n", ""));

    @TempDir
    Path folder;

    private Path temporary;
    private Podium spilling;

    @BeforeEach
    void makeEveryRunSpill() throws IOException {
        temporary = Files.createDirectory(folder.resolve("temporary"));
        spilling = Podium.local()
                .threads(3)
                .tempDir(temporary)
                .setting("podium.task.memory", "16384")
                .setting("podium.split.bytes", "9000");
    }

    @AfterEach
    void noTemporaryFileIsLeft() {
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void rowsAreTypedAndOutliveTheirRanking() throws IOException {
        Row row = rows(SUM.show("avg(w)").from(file("k,v,w\n007,1.50,\n007,2,NA\nb,1,1\n")))
                .get(0);
        assertThat(row.cells()).containsExactly("1", "007", "", "3.5", "2");
        assertThat(row.rank()).isEqualTo(1);
        assertThat(row.score()).isEqualByComparingTo("3.5");
        assertThat(row.number("count")).contains(new BigDecimal(2));
        assertThat(row.number("avg_w")).isEmpty();
        assertThatThrownBy(() -> row.number("k")).isInstanceOf(BadQueryException.class);
        assertThatThrownBy(() -> row.text("nope")).hasMessageContaining("sum_v");
    }

    @Test
    void aCustomFunctionGetsNfcAndGivesKeys() throws IOException {
        Query query = Query.top().function("size", text -> "" + text.length()).groupBy("size(k)");
        assertThat(rows(query.from(file("k\n\u00e9\ne\u0301\nab\n"))))
                .map(Row::cells)
                .containsExactly(List.of("1", "1", "2"), List.of("2", "2", "1"));
    }

    @Test
    void aCustomFunctionThatThrowsFailsTheRun() throws IOException {
        Query query = Query.top()
                .function("f", text -> text.substring(9))
                .groupBy("f(k)")
                .from(file(MANY_KEYS));
        assertThatThrownBy(() -> rows(query)).isInstanceOf(PodiumException.class);
    }

    @Test
    void threadsShareOneQuery() throws Exception {
        Query query = SUM.all().from(file(MANY_KEYS));
        Callable<String> run = () -> rows(query).toString();
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            String alone = run.call();
            for (Future<String> result : pool.invokeAll(Collections.nCopies(4, run))) {
                assertThat(result.get()).isEqualTo(alone);
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void anInterruptStopsAnEndlessRun() {
        Thread caller = Thread.currentThread();
        AtomicInteger reads = new AtomicInteger();
        InputStream endless = new FilterInputStream(new Repeated(MANY_KEYS, "a,1\n".repeat(1000), 1L << 40)) {
            @Override
            public int read(byte[] into, int from, int wanted) throws IOException {
                if (reads.incrementAndGet() == 1000) {
                    caller.interrupt();
                }
                return super.read(into, from, wanted);
            }
        };
        Query query = SUM.from(Input.of("endless", endless));
        try {
            assertThatThrownBy(() -> rows(query)).isInstanceOf(CancelledException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void noFileStaysOpenAfterAFailureOrAnEarlyClose() throws IOException {
        assumeTrue(new File("/proc/self/fd").isDirectory());
        try (Ranking ranking = spilling.run(SUM.all().from(file(MANY_KEYS)))) {
            assertThat(ranking.iterator().next().score()).isEqualByComparingTo("6");
            assertThat(openFiles()).isNotEmpty();
        }
        Query bad = SUM.from(file(MANY_KEYS + "a,oops\n" + "a,1\n".repeat(9000)));
        assertThatThrownBy(() -> rows(bad)).isInstanceOf(BadDataException.class);
        assertThat(openFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void theFirstBadRowHasTheSameLineInAFileAGzipAndAStream(String end) throws IOException {
        String good = "a,1\n\n\"b\nc\",2\n".repeat(40_000);
        String text = ("k,v\n" + good + "a,oops\n" + good + "a\n").replace("\n", end);
        Path packed = folder.resolve("packed.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write(text.getBytes(UTF_8));
        }
        for (Input input : List.of(Input.of(file(text)), Input.of(packed), Input.of("-", new Repeated("", text, 1)))) {
            assertThatExceptionOfType(BadDataException.class)
                    .isThrownBy(() -> rows(SUM.from(input)))
                    .extracting(BadDataException::line)
                    .isEqualTo(160_002L);
        }
    }

    private List<String> openFiles() throws IOException {
        List<String> open = new ArrayList<>();
        for (File descriptor : new File("/proc/self/fd").listFiles()) {
            // A temporary file is deleted while it is open, and then only its link still names it.
            if (descriptor.exists()) {
                open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            }
        }
        String ours = folder.toRealPath().toString();
        return open.stream().filter(path -> path.startsWith(ours)).toList();
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "input", ".csv"), text);
    }

    private List<Row> rows(Query query) {
        try (Ranking ranking = spilling.run(query)) {
            return ranking.stream().toList();
        }
    }
}
