package dev.podium.internal.chain;

import static java.util.Objects.requireNonNull;

import dev.podium.error.CancelledException;
import dev.podium.internal.chain.TaskStatus.State;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/**
 * Starts each task the moment that those it needs have succeeded. The dependents of a failure are skipped, and the
 * other tasks go on. Only the calling thread changes states, so the listener needs no lock.
 */
public final class DependencyRunner {
    private final Map<String, Task> tasks = new LinkedHashMap<>();
    private final Map<String, TaskStatus> statuses = new LinkedHashMap<>();
    private final Map<String, Thread> running = new HashMap<>();
    private final BlockingQueue<TaskStatus> ended = new LinkedBlockingQueue<>();
    private final int limit;
    private final Consumer<TaskStatus> listener;

    private DependencyRunner(int limit, Consumer<TaskStatus> listener) {
        this.limit = limit;
        this.listener = listener;
    }

    /**
     * Runs the tasks, at most {@code limit} at once, and returns how each ended, in the order given.
     *
     * @param listener hears every change of state, on the calling thread
     * @throws CancelledException if the calling thread is interrupted, once the running tasks have been interrupted in
     *     turn and have ended
     */
    public static List<TaskStatus> run(List<Task> tasks, int limit, Consumer<TaskStatus> listener) {
        if (limit < 1) {
            throw new IllegalArgumentException("The limit must be 1 or more, not " + limit);
        }
        DependencyRunner runner = new DependencyRunner(limit, listener);
        List<String> order = runner.enlist(tasks);
        try {
            return runner.runAll(order);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        } finally {
            runner.stopRunningTasks();
        }
    }

    private List<String> enlist(List<Task> given) {
        Map<String, List<String>> needs = new LinkedHashMap<>();
        for (Task task : given) {
            if (tasks.put(task.name(), task) != null) {
                throw new IllegalArgumentException("Two tasks are named " + task.name());
            }
            needs.put(task.name(), task.needs());
        }
        DependencyOrder order = new DependencyOrder(needs);
        if (!order.cycle().isEmpty()) {
            throw new IllegalArgumentException("The tasks form a cycle: " + order.cycle());
        }
        return order.names();
    }

    private List<TaskStatus> runAll(List<String> order) throws InterruptedException {
        for (String name : tasks.keySet()) {
            report(new TaskStatus(name, State.WAITING));
        }
        while (true) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            // In dependency order, one pass carries a failure to all its dependents.
            for (String name : order) {
                if (status(name).state() == State.WAITING) {
                    advance(requireNonNull(tasks.get(name)));
                }
            }
            if (running.isEmpty()) {
                return List.copyOf(statuses.values());
            }
            TaskStatus outcome = ended.take();
            running.remove(outcome.name());
            report(outcome);
        }
    }

    private void advance(Task task) {
        boolean ready = running.size() < limit;
        for (String name : task.needs()) {
            TaskStatus needed = status(name);
            String failed = needed.state() == State.FAILED ? name : needed.skippedBecauseOf();
            if (failed != null) {
                report(new TaskStatus(task.name(), State.SKIPPED, null, failed));
                return;
            }
            ready &= needed.state() == State.DONE;
        }
        if (ready) {
            report(new TaskStatus(task.name(), State.RUNNING));
            Thread thread = new Thread(() -> ended.add(attempt(task)), "podium-" + task.name());
            running.put(task.name(), thread);
            thread.start();
        }
    }

    private static TaskStatus attempt(Task task) {
        try {
            task.work().run();
            return new TaskStatus(task.name(), State.DONE);
        } catch (Throwable failure) {
            return new TaskStatus(task.name(), State.FAILED, failure, null);
        }
    }

    private void stopRunningTasks() {
        running.values().forEach(Thread::interrupt);
        boolean interrupted = false;
        for (Thread thread : running.values()) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private TaskStatus status(String name) {
        return requireNonNull(statuses.get(name));
    }

    private void report(TaskStatus status) {
        statuses.put(status.name(), status);
        listener.accept(status);
    }
}
