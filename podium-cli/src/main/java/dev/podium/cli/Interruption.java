package dev.podium.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C and SIGTERM into an interrupt of the run, and holds the JVM until the run has cleaned up. */
final class Interruption extends Thread {
    /** Ends the wait for a clean-up that hangs, as on a cluster that does not answer. */
    private static final int PATIENCE_SECONDS = 60;

    private final Thread runner = Thread.currentThread();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean signalled;

    private Interruption() {
        super("podium-interruption");
    }

    static Interruption ofCurrentThread() {
        Interruption interruption = new Interruption();
        Runtime.getRuntime().addShutdownHook(interruption);
        return interruption;
    }

    /** Exits with this status, or lets the JVM go on to exit with that of the signal. */
    void exit(int status) {
        ended.countDown();
        if (!signalled) {
            System.exit(status);
        }
    }

    @Override
    public void run() {
        if (ended.getCount() > 0) {
            signalled = true;
            runner.interrupt();
            try {
                if (!ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    System.err.println("podium: Gave up waiting for the clean-up. Temporary files may be left.");
                }
            } catch (InterruptedException e) {
                interrupt();
            }
        }
    }
}
