package dev.podium.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.podium.error.CancelledException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class DependencyRunnerTest {
    private final List<String> events = new ArrayList<>();

    @Test
    void startsATaskOnlyAfterThoseItNeeds() {
        run(4, task("b", () -> {}, "a"), task("a", () -> {}));

        assertThat(events).containsExactly("b waiting", "a waiting", "a running", "a done", "b running", "b done");
    }

    @Test
    void doesNotWaitForUnrelatedTasks() {
        CountDownLatch lastRan = new CountDownLatch(1);

        List<TaskStatus> outcomes =
                run(2, task("slow", () -> await(lastRan)), task("a", () -> {}), task("b", lastRan::countDown, "a"));

        assertThat(outcomes).extracting(TaskStatus::describe).containsExactly("done", "done", "done");
    }

    @Test
    void skipsTheDependentsOfAFailureAndRunsTheRest() {
        Error failure = new OutOfMemoryError("pretended");
        Runnable failing = () -> {
            throw failure;
        };

        List<TaskStatus> outcomes =
                run(1, task("c", () -> {}, "b"), task("b", () -> {}, "a"), task("a", failing), task("d", () -> {}));

        assertThat(outcomes)
                .extracting(TaskStatus::describe)
                .containsExactly("skipped because a failed", "skipped because a failed", "failed", "done");
        assertThat(outcomes.get(2).failure()).isSameAs(failure);
    }

    @Test
    void keepsToTheLimitAndTheOrderOnRandomGraphs() {
        Random random = new Random(1);
        for (int round = 0; round < 50; round++) {
            List<Task> tasks = new ArrayList<>();
            for (int i = 0; i < 12; i++) {
                List<String> needs = tasks.stream()
                        .filter(earlier -> random.nextInt(5) == 0)
                        .map(Task::name)
                        .toList();
                tasks.add(new Task("t" + i, needs, Thread::yield));
            }
            Collections.shuffle(tasks, random);
            int limit = 1 + random.nextInt(4);
            events.clear();

            run(limit, tasks.toArray(Task[]::new));

            int running = 0;
            for (String event : events) {
                running += event.endsWith("running") ? 1 : event.endsWith("done") ? -1 : 0;
                assertThat(running).isLessThanOrEqualTo(limit);
            }
            for (Task task : tasks) {
                assertThat(events).containsOnlyOnce(task.name() + " done");
                for (String needed : task.needs()) {
                    assertThat(events).containsSubsequence(needed + " done", task.name() + " running");
                }
            }
        }
    }

    @Test
    void waitsForTheCleanUpOfInterruptedTasks() {
        Thread caller = Thread.currentThread();
        AtomicBoolean cleaned = new AtomicBoolean();
        Runnable endless = () -> {
            caller.interrupt();
            try {
                await(new CountDownLatch(1));
            } finally {
                LockSupport.parkNanos(50_000_000);
                cleaned.set(true);
            }
        };

        assertThatThrownBy(() -> run(1, task("a", endless), task("b", () -> {})))
                .isInstanceOf(CancelledException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(cleaned).isTrue();
        assertThat(events).doesNotContain("b running");
    }

    @Test
    void refusesABrokenGraphBeforeAnyWork() {
        Runnable nothing = () -> {};

        assertThatThrownBy(() -> run(1, task("x", nothing, "a"), task("a", nothing, "b"), task("b", nothing, "a")))
                .hasMessageContaining("[a, b, a]");
        assertThatThrownBy(() -> run(1, task("a", nothing, "z"))).hasMessageContaining("no task named z");
        assertThatThrownBy(() -> run(1, task("a", nothing), task("a", nothing))).hasMessageContaining("Two tasks");
        assertThat(events).isEmpty();
    }

    private List<TaskStatus> run(int limit, Task... tasks) {
        return DependencyRunner.run(
                List.of(tasks), limit, status -> events.add(status.name() + " " + status.describe()));
    }

    private static Task task(String name, Runnable work, String... needs) {
        return new Task(name, List.of(needs), work);
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new CancelledException();
        }
    }
}
