package dev.podium.hadoop.fs;

import dev.podium.error.BadQueryException;
import dev.podium.error.CancelledException;
import dev.podium.error.PodiumException;
import dev.podium.error.RunFailedException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;

/** What becomes of Hadoop's exceptions. */
public final class HadoopFailures {
    private HadoopFailures() {}

    /** Returns the exception for the user. Hadoop's messages go on with remote stack traces, so one line is kept. */
    public static PodiumException of(String action, Exception cause) {
        boolean interrupted = cause instanceof InterruptedException
                || cause.getClass() == InterruptedIOException.class
                || Thread.currentThread().isInterrupted();
        if (interrupted) {
            Thread.currentThread().interrupt();
            return new CancelledException();
        }
        if (cause instanceof NumberFormatException) {
            return new BadQueryException(
                    action + ": a Hadoop setting is not a number (" + cause.getMessage() + "). Check the -D settings.");
        }
        return new RunFailedException(
                action + ": " + firstLine(cause.getMessage() == null ? cause.toString() : cause.getMessage()), cause);
    }

    public static String firstLine(String message) {
        return message.strip().lines().findFirst().orElse("");
    }

    /** Cleans up even on an interrupted thread, where Hadoop's calls would fail at once. */
    public static void cleanUp(Closeable action) {
        boolean interrupted = Thread.interrupted();
        try {
            action.close();
        } catch (IOException e) {
            // The run's own outcome matters more, and nothing further can be done.
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
