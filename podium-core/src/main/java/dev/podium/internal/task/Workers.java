package dev.podium.internal.task;

import dev.podium.error.CancelledException;
import dev.podium.error.PodiumException;
import dev.podium.error.RunFailedException;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on threads of its own, so that the caller can be interrupted even while they are stuck reading a pipe. When
 * one fails, the others are halted, and the caller gets the failure.
 */
public final class Workers {
    private static final long GRACE_MILLIS = 1000;

    public final Halt halt;
    private final int threads;

    public Workers(int threads, Halt halt) {
        this.threads = threads;
        this.halt = halt;
    }

    /** Does numbered items side by side. If some fail, the failure is that of the lowest, as if they ran in turn. */
    public void forEach(int items, IntConsumer work) {
        if (items <= 2 || threads == 1) {
            for (int item = 0; item < items; item++) {
                halt.check();
                work.accept(item);
            }
            return;
        }
        AtomicInteger next = new AtomicInteger();
        TreeMap<Integer, PodiumException> failures = new TreeMap<>();
        run(Math.min(items, threads), worker -> {
            for (int item; (item = next.getAndIncrement()) < items; ) {
                halt.check();
                try {
                    work.accept(item);
                } catch (PodiumException e) {
                    next.set(items);
                    synchronized (failures) {
                        failures.put(item, e);
                    }
                }
            }
        });
        if (!failures.isEmpty()) {
            throw failures.firstEntry().getValue();
        }
    }

    /** Runs the work once on each of {@code count} threads, and waits for all. */
    public void run(int count, IntConsumer work) {
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        CountDownLatch settled = new CountDownLatch(1);
        AtomicInteger running = new AtomicInteger(count);
        Thread[] started = new Thread[count];
        for (int i = 0; i < count; i++) {
            int number = i;
            started[i] = new Thread("podium-" + i) {
                @Override
                public void run() {
                    try {
                        work.accept(number);
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                    }
                    if (running.decrementAndGet() == 0 || failure.get() != null) {
                        settled.countDown();
                    }
                }
            };
            started[i].setDaemon(true);
            started[i].start();
        }
        try {
            settled.await();
        } catch (InterruptedException e) {
            stop(started);
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
        Throwable cause = failure.get();
        if (cause != null) {
            stop(started);
            throw unchecked(cause);
        }
    }

    private void stop(Thread[] started) {
        halt.cancel();
        for (Thread thread : started) {
            thread.interrupt();
        }
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS);
        try {
            for (Thread thread : started) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns what to throw for the failure of another thread. */
    public static RuntimeException unchecked(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return new RunFailedException(
                    "Out of memory. A long record or word must fit several times over; give more with --memory.",
                    cause);
        }
        if (cause instanceof Error error) {
            throw error;
        }
        return (RuntimeException) cause;
    }
}
