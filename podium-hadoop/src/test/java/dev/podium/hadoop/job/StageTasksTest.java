package dev.podium.hadoop.job;

import static dev.podium.testkit.MapDriver.newMapDriver;
import static dev.podium.testkit.ReduceDriver.newReduceDriver;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.task.Position;
import dev.podium.testkit.MapReduceDriver;
import dev.podium.testkit.Pair;
import dev.podium.testkit.ReduceDriver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The mapper and the reducer, under the test kit. */
class StageTasksTest {
    private static final String TOY_STORY = "Toy Story (1995)";
    private static final String JUMANJI = "Jumanji (1995)";
    private static final Plan BY_SCORE = Plan.EMPTY.with(Option.BY, "score");

    @TempDir
    Path directory;

    @Test
    void theMapperEmitsBothFilmsAtCleanupWorstFirst() throws IOException {
        assertThat(titles(map(films(BY_SCORE, "4.25", "3.5")))).containsExactly(JUMANJI, TOY_STORY);
    }

    @Test
    void theReducerEmitsToyStoryFirst() throws IOException {
        FirstJob job = films(BY_SCORE, "4.25", "3.5");

        assertThat(job.rows(reduce(job, map(job)))).containsExactly("1|Toy Story (1995)|4.25", "2|Jumanji (1995)|3.5");
    }

    @Test
    void equalScoresKeepBothFilms() throws IOException {
        FirstJob job = films(BY_SCORE, "4.25", "4.25");
        List<Pair<TupleKey, BytesWritable>> mapped = map(job);

        assertThat(titles(mapped)).containsExactly(JUMANJI, TOY_STORY);
        assertThat(job.rows(reduce(job, mapped))).containsExactly("1|Toy Story (1995)|4.25", "1|Jumanji (1995)|4.25");
    }

    @Test
    void theMapperCutsAcrossAllItsInputButKeepsTiesWhenAsked() throws IOException {
        Plan best = BY_SCORE.with(Option.LIMIT, 1L);

        assertThat(titles(map(films(best, "3", "3.5")))).containsExactly(JUMANJI);
        assertThat(titles(map(films(best.with(Option.WITH_TIES, true), "3", "3"))))
                .containsExactlyInAnyOrder(JUMANJI, TOY_STORY);
    }

    @Test
    void badDataMarksTheRunAndFailsNoTask() throws IOException {
        FirstJob job = new FirstJob(directory, BY_SCORE, "title,score\na,1\nb,lots\nc,2\n");

        List<Pair<TupleKey, BytesWritable>> mapped = map(job);

        assertThat(job.folder.faults(0)).containsExactly(new Position(0, "title,score\na,1\n".length()));
        assertThat(reduce(job, mapped)).isEmpty();
    }

    @Test
    void theMapperCombinesBeforeTheShuffle() throws IOException {
        FirstJob job =
                new FirstJob(directory, Plan.EMPTY.with(Option.WORDS, true), "to be or not to be\n".repeat(5000));

        assertThat(map(job).stream()
                        .mapToInt(page -> page.getSecond().getLength())
                        .sum())
                .isBetween(1, 200);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void theSecondarySortHandsEachGroupToOneReducerInOrder(int reducers) throws IOException {
        Plan plan = BY_SCORE.with(Option.PER, List.of("store")).with(Option.LIMIT, 2L);
        FirstJob job =
                new FirstJob(directory, plan, "store,score\nb,9\na,-1\nab,5\nb,10\n", "store,score\nb,2\na,0.5\n");
        var driver = new MapReduceDriver<NullWritable, Work, TupleKey, BytesWritable, NullWritable, BytesWritable>()
                .withMapper(new StageMapper())
                .withReducer(StageReducer::new)
                .withConfiguration(job.configuration)
                .withNumReduceTasks(reducers)
                .withAll(job.input);

        List<String> rows = job.rows(driver.run());

        // A stable sort by group, as the driver's merge is.
        rows.sort(Comparator.comparing(row -> row.substring(0, row.indexOf('|'))));
        assertThat(rows).containsExactly("a|1|0.5", "a|2|-1", "ab|1|5", "b|1|10", "b|2|9");
        assertThat(driver.getCounters()
                        .findCounter(TaskCounter.REDUCE_INPUT_GROUPS)
                        .getValue())
                .isEqualTo(3);
    }

    /** The films are in two files, and so come in two calls of map. */
    private FirstJob films(Plan plan, String toyStory, String jumanji) throws IOException {
        return new FirstJob(
                directory,
                plan,
                "title,score\n" + TOY_STORY + "," + toyStory + "\n",
                "title,score\n" + JUMANJI + "," + jumanji + "\n");
    }

    private static List<Pair<TupleKey, BytesWritable>> map(FirstJob job) throws IOException {
        return newMapDriver(new StageMapper())
                .withConfiguration(job.configuration)
                .withAll(job.input)
                .run();
    }

    private static List<Pair<NullWritable, BytesWritable>> reduce(
            FirstJob job, List<Pair<TupleKey, BytesWritable>> mapped) throws IOException {
        List<Pair<TupleKey, BytesWritable>> sorted = new ArrayList<>(mapped);
        sorted.sort(Comparator.comparing(Pair::getFirst));
        ReduceDriver<TupleKey, BytesWritable, NullWritable, BytesWritable> driver =
                newReduceDriver(new StageReducer()).withConfiguration(job.configuration);
        sorted.forEach(record -> driver.withInput(record.getFirst(), List.of(record.getSecond())));
        return driver.run();
    }

    private static List<String> titles(List<Pair<TupleKey, BytesWritable>> mapped) {
        return mapped.stream()
                .map(record -> new String(record.getSecond().copyBytes(), ISO_8859_1))
                .flatMap(value -> Stream.of(TOY_STORY, JUMANJI).filter(value::contains))
                .toList();
    }
}
