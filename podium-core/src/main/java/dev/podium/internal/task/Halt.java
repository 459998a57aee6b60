package dev.podium.internal.task;

import dev.podium.error.CancelledException;
import org.jspecify.annotations.Nullable;

/** Tells the tasks that share it when to stop: at once, or where the first known fault makes more input moot. */
public final class Halt {
    private volatile boolean cancelled;
    private volatile @Nullable Position firstFault;

    public void cancel() {
        cancelled = true;
    }

    public void check() {
        if (cancelled || Thread.currentThread().isInterrupted()) {
            throw new CancelledException();
        }
    }

    public synchronized void stopAt(Position position) {
        Position known = firstFault;
        if (known == null || position.isBefore(known)) {
            firstFault = position;
        }
    }

    public boolean isPastFault(int file, long offset) {
        Position known = firstFault;
        return known != null && known.isBefore(file, offset);
    }
}
