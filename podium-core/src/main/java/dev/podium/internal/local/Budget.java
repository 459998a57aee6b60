package dev.podium.internal.local;

import dev.podium.internal.engine.Settings;

/** How a run's memory is divided. A little under half of the heap is left to the collector and to blocks being read. */
public final class Budget {
    private static final double USABLE = 0.55;
    private static final double FOR_PAGES = 0.3;
    private static final long LEAST_TASK = 8 << 20;
    private static final int LARGEST_PAGE = 16 << 10;
    private static final int SMALLEST_PAGE = 128;

    final int threads;
    final long taskMemory;
    final long pageMemory;

    Budget(Settings settings, long heldByLookups) {
        long usable = Math.max(LEAST_TASK, (long) (settings.memory() * USABLE) - heldByLookups);
        long forTasks = (long) (usable * (1 - FOR_PAGES));
        threads = (int) Math.max(1, Math.min(settings.threads(), forTasks / LEAST_TASK));
        taskMemory = settings.number(Settings.TASK_MEMORY, forTasks / threads);
        pageMemory = settings.number(Settings.TASK_MEMORY, usable - forTasks);
    }

    /** Returns the size of page at which one for each partition fits in a task's share. */
    public static int pageBytes(long taskMemory, int partitions, int largest) {
        return (int) Math.max(SMALLEST_PAGE, Math.min(largest, taskMemory / 4 / partitions));
    }

    int pageBytes(int partitions) {
        return pageBytes(taskMemory, partitions, LARGEST_PAGE);
    }
}
