package dev.podium.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.Podium;
import dev.podium.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Random queries on random files, under random resources. To run other seeds, give {@code -Dplans.first=N} and
 * {@code -Dplans.count=N}.
 */
public abstract class RandomPlanConformance extends Conformance {
    /** Returns how many queries to compare with the reference. Half as many more are run on damaged files. */
    protected abstract int plans();

    /** Returns the most ranges to cut a query's inputs into. */
    protected int mostSplits() {
        return 300;
    }

    @TestFactory
    final Stream<DynamicTest> agreesWithTheReference() {
        return seeds(Integer.getInteger("plans.count", plans()), seed -> {
            Dice dice = new Dice(seed);
            compare(seed, RandomQuestion.draw(dice), dice);
        });
    }

    @TestFactory
    final Stream<DynamicTest> longTablesAgreeWithTheReference() {
        return seeds(1 + Integer.getInteger("plans.count", plans()) / 20, seed -> {
            Dice dice = new Dice(seed);
            compare(seed, LongTables.draw(dice), dice);
        });
    }

    @TestFactory
    final Stream<DynamicTest> damageGivesTheSameAnswerUnderAllResources() {
        return seeds((Integer.getInteger("plans.count", plans()) + 1) / 2, seed -> {
            Dice dice = new Dice(~seed);
            Question question = RandomQuestion.draw(dice);
            question.skipBadRows = !dice.oneIn(3);
            question.inputs.replaceAll(input -> damaged(input, dice));
            question.lookups.replaceAll(lookup -> new Question.Lookup(
                    lookup.name(),
                    damaged(lookup.file(), dice),
                    lookup.left(),
                    lookup.right(),
                    lookup.dropUnmatched()));
            answerTwice(seed, question, dice);
        });
    }

    private static Stream<DynamicTest> seeds(int count, LongConsumer test) {
        long first = Long.getLong("plans.first", 0);
        return LongStream.range(first, first + count)
                .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> test.accept(seed)));
    }

    private void compare(long seed, Question question, Dice dice) {
        Answer actual = answerTwice(seed, question, dice).facts();
        Answer expected = Reference.answer(question);
        Query query = question.store(folder);
        assertThat(actual.messages()).as("seed %d: %s", seed, query).isEqualTo(expected.messages());
        assertThat(actual.tsv()).as("seed %d: %s", seed, query).isEqualTo(expected.tsv());
    }

    /** Checks that the engine, under random resources, says word for word what one local thread does. */
    private Answer answerTwice(long seed, Question question, Dice dice) {
        int size = Stream.concat(
                        question.inputs.stream(), question.lookups.stream().map(Question.Lookup::file))
                .mapToInt(input -> input.text().length())
                .sum();
        List<String> settings = new ArrayList<>();
        settings.add("podium.split.bytes=" + (1 + size / (1 + dice.below(dice.oneIn(2) ? mostSplits() : 4))));
        settings.add("podium.task.memory=" + dice.pick("4096", "4096", "30000", "8000000"));
        settings.add("podium.join=" + dice.pick("auto", "map", "reduce"));
        settings.add("mapreduce.job.reduces=" + (1 + dice.below(4)));
        int threads = 1 + dice.below(4);
        Podium podium = engine().threads(threads);
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            podium = podium.setting(setting.substring(0, equals), setting.substring(equals + 1));
        }
        Answer plain = Answer.of(Podium.local().threads(1), question.store(folder));
        Query query = question.store(folder);
        assertThat(Answer.of(podium, query))
                .as("seed %d, %d threads, %s: %s", seed, threads, settings, query)
                .isEqualTo(plain);
        return plain;
    }

    private static Document damaged(Document document, Dice dice) {
        StringBuilder text = new StringBuilder(document.text());
        int header = 30;
        for (int left = dice.below(4); left > 0 && text.length() > header; left--) {
            int at = header + dice.below(text.length() - header);
            text.replace(
                    at, at + dice.below(2), dice.pick("\"", "\n", "\r", document.separator(), "", "x", "1", ",", " "));
        }
        return new Document(document.name(), document.separator(), text.toString());
    }
}
