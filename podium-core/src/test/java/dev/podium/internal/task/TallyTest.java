package dev.podium.internal.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.scan.Faults.Severity;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void aWrongGuessOutranksTheBadRowThatItCauses() {
        Fault badRow = new Fault(new Position(0, 90), Severity.ROW, "too few cells", true, null);
        Fault wrongGuess = new Fault(new Position(0, 90), Severity.MISALIGNED, "", true, null);
        assertThat(stopOf(badRow, wrongGuess)).isEqualTo(wrongGuess);
        assertThat(stopOf(wrongGuess, badRow)).isEqualTo(wrongGuess);
    }

    @Test
    void anEarlierBadRowOutranksAWrongGuess() {
        Fault badRow = new Fault(new Position(0, 89), Severity.ROW, "too few cells", true, null);
        Fault wrongGuess = new Fault(new Position(0, 90), Severity.MISALIGNED, "", true, null);
        assertThat(stopOf(badRow, wrongGuess)).isEqualTo(badRow);
        assertThat(stopOf(wrongGuess, badRow)).isEqualTo(badRow);
    }

    private static Fault stopOf(Fault first, Fault second) {
        Tally one = new Tally();
        one.stopAt(first);
        Tally other = new Tally();
        other.stopAt(second);
        one.merge(other);
        return one.stop();
    }
}
