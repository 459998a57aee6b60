package dev.podium.hadoop.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.podium.Input;
import dev.podium.Join;
import dev.podium.Output;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.error.BadQueryException;
import dev.podium.error.CancelledException;
import dev.podium.error.RunFailedException;
import dev.podium.model.Format;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is the driver's own, beside giving the local engine's answers. */
class LocalJobRunnerTest {
    private static final CountDownLatch TASK_STARTED = new CountDownLatch(1);

    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    private final List<String> log = new CopyOnWriteArrayList<>();

    @AfterEach
    void nothingIsLeft() {
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void explainNamesTheJobs() throws IOException {
        Query query = scores().groupBy("name")
                .by("avg(score)")
                .join(file("people.csv", "name,town\na,Ulm\n"))
                .show("town");

        assertThat(hadoop().setting("podium.join", "reduce").explain(query))
                .containsSubsequence("LocalJobRunner", "reduce-side", "job 1, join", "job 2, aggregate", "job 3, rank");
    }

    @Test
    void worksInAFolderWhosePathHadoopCannotName() throws IOException {
        Path odd = Files.createDirectory(folder.resolve("a b,${user.name}%20[1]"));

        assertThat(tsv(hadoop().tempDir(odd), scores().by("score"))).isEqualTo("rank\tname\tscore\n1\tb\t2\n2\ta\t1\n");
        assertThat(odd).isEmptyDirectory();
    }

    @Test
    void runsAgainWhenASplitStartsInsideAQuotedCell() throws IOException {
        Query query = Query.top()
                .from(file("notes.csv", "name,score\na,1\n\"" + "x,9\n".repeat(500_000) + "\",2\nb,3\n"))
                .by("score");

        assertThat(tsv(hadoop().setting("podium.split.bytes", "700000"), query)).isEqualTo(tsv(Podium.local(), query));
        assertThat(log).anyMatch(line -> line.contains("true boundaries"));
    }

    @Test
    void reportsTheFirstBadRowThoughItShowsOnlyBehindTheSecondJoin() throws IOException {
        Query query = Query.top()
                .from(file("sales.csv", "shop,item,amount\ns,i,1\ns,i,lots\ns,i\n"))
                .join(Join.of(file("shops.csv", "shop,town\ns,Ulm\n")).dropUnmatched())
                .join(Join.of(file("items.csv", "item,kind\ni,tea\n")).dropUnmatched())
                .by("amount");

        assertThatThrownBy(() -> tsv(hadoop().setting("podium.join", "reduce"), query))
                .hasMessageContainingAll("line 3", "lots");
    }

    @Test
    void readsAStream() {
        Query query = Query.words().from(Input.of("pipe", new ByteArrayInputStream("b a b".getBytes(UTF_8))));

        assertThat(tsv(hadoop(), query)).isEqualTo("rank\tword\tcount\n1\tb\t2\n2\ta\t1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mapreduce.job.reduces", "podium.task.memory", "podium.split.bytes", "io.file.buffer.size"})
    void refusesASettingThatIsNoNumber(String name) throws IOException {
        Query query = scores().by("score");

        assertThatThrownBy(() -> tsv(hadoop().setting(name, "many"), query))
                .isInstanceOf(BadQueryException.class)
                .hasMessageContainingAll("-D", "many");
    }

    @Test
    void reportsWhyATaskFailedAndStartsNoFurtherJob() throws IOException {
        Query query = scores().groupBy("broken(name)").function("broken", text -> {
            throw new IllegalStateException("out of order");
        });

        assertThatThrownBy(() -> tsv(hadoop(), query))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContainingAll("job aggregate", "broken", "out of order");
        assertThat(log).filteredOn(line -> line.contains(" is job_")).hasSize(1);
    }

    @Test
    void refusesAFunctionThatCannotBeShipped() throws IOException {
        Query query = scores().groupBy("here(name)").function("here", text -> folder + text);

        assertThatThrownBy(() -> tsv(hadoop(), query))
                .isInstanceOf(BadQueryException.class)
                .hasMessageContainingAll("serialisable", getClass().getName());
    }

    @Test
    void anInterruptEndsTheTasks() throws Exception {
        Query query = scores().groupBy("stall(name)").function("stall", LocalJobRunnerTest::stall);
        CompletableFuture<String> run = new CompletableFuture<>();
        Thread caller = new Thread(() -> run.completeAsync(() -> tsv(hadoop(), query), Runnable::run));
        caller.start();
        assertThat(TASK_STARTED.await(2, TimeUnit.MINUTES)).isTrue();

        caller.interrupt();

        assertThatThrownBy(() -> run.get(2, TimeUnit.MINUTES)).hasCauseInstanceOf(CancelledException.class);
        assertThat(Thread.getAllStackTraces().values())
                .noneMatch(stack -> List.of(stack).toString().contains(".stall("));
    }

    private static String stall(String text) {
        TASK_STARTED.countDown();
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return text;
    }

    private Podium hadoop() {
        return Podium.hadoop().tempDir(temporary).log(log::add);
    }

    private Query scores() throws IOException {
        return Query.top().from(file("scores.csv", "name,score\na,1\nb,2\n"));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String tsv(Podium podium, Query query) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        podium.write(query, Output.stream(out, Format.TSV));
        return out.toString(UTF_8);
    }
}
