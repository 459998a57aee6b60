package dev.podium.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class ProgressMeterTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Messages messages = new Messages(err, 12);

    @Test
    void tellsBytesRateAndTimeLeft() {
        assertThat(ProgressMeter.describe(1_200_000_000, 40_200_000_000L, 2_000_000_000))
                .isEqualTo("1.2 GB of 40.2 GB, 600.0 MB/s, 1:05 left");
        assertThat(ProgressMeter.describe(5000, -1, 2_000_000_000)).isEqualTo("5.0 kB, 2.5 kB/s");
        assertThat(ProgressMeter.describe(0, 500, 0)).isEqualTo("0.0 kB of 0.5 kB");
    }

    @Test
    void theLineFitsAndGivesWayToNotesAndResults() {
        messages.showProgress("scan: 1.2 GB of 4.0 GB");
        messages.note("a\u202Eb\n");
        messages.showProgress("rank");
        messages.endProgress();
        messages.showProgress("late");

        assertThat(err.toString(UTF_8).replace("\r\033[K", "|")).isEqualTo("|scan: 1.2 G|a\\u202eb\\n\n|rank|");
    }
}
