package dev.podium.cli.console;

import dev.podium.model.Progress;
import java.time.Duration;
import java.util.Locale;

/** Turns a run's reports into a line of progress, once the run has lasted a second. */
final class ProgressMeter implements Progress {
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final long REDRAW_NANOS = 200_000_000;

    private final String prefix;
    private final Messages messages;
    private String stage = "";
    private long stageStart;
    private long nextDraw = System.nanoTime() + PATIENCE_NANOS;

    ProgressMeter(String prefix, Messages messages) {
        this.prefix = prefix;
        this.messages = messages;
    }

    @Override
    public synchronized void update(String stage, long done, long total) {
        long now = System.nanoTime();
        if (!stage.equals(this.stage)) {
            this.stage = stage;
            stageStart = now;
        }
        if (now - nextDraw >= 0) {
            nextDraw = now + REDRAW_NANOS;
            messages.showProgress(prefix + stage + ": " + describe(done, total, now - stageStart));
        }
    }

    /** Returns a text such as "1.2 GB of 4.0 GB, 600.0 MB/s, 0:05 left". */
    static String describe(long done, long total, long nanos) {
        String line = size((double) done) + (total > 0 ? " of " + size((double) total) : "");
        if (done <= 0 || nanos < REDRAW_NANOS) {
            return line;
        }
        double rate = done * 1e9 / (double) nanos;
        line += ", " + size(rate) + "/s";
        if (total > done) {
            Duration left = Duration.ofSeconds((long) Math.ceil((double) (total - done) / rate));
            line += String.format(Locale.ROOT, ", %d:%02d left", left.toMinutes(), left.toSecondsPart());
        }
        return line;
    }

    private static String size(double bytes) {
        int power = Math.max(1, Math.min(5, (int) Math.log10(bytes) / 3));
        return String.format(Locale.ROOT, "%.1f %cB", bytes / Math.pow(1000, power), "kMGTP".charAt(power - 1));
    }
}
