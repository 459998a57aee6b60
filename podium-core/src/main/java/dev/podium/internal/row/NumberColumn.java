package dev.podium.internal.row;

import dev.podium.internal.number.MissingValues;
import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Faults;
import java.io.Serializable;
import java.util.List;

/**
 * How a slot's cells are read as numbers.
 *
 * @param styles one for each file, or one for all
 */
public record NumberColumn(List<NumberStyle> styles, MissingValues missing, String label) implements Serializable {
    NumberStyle style(int file) {
        return styles.get(styles.size() == 1 ? 0 : file);
    }

    /** Reports a cell that is neither a number nor missing. */
    void reject(Batch batch, int row, String cell, NumberReader.Outcome outcome) {
        // Skipping the rows of one decimal mark would change the result unseen.
        boolean aboutMark = outcome == NumberReader.Outcome.AMBIGUOUS || outcome == NumberReader.Outcome.DISAGREES;
        String remedy = "Choose with --decimal point or --decimal comma.";
        String cause = switch (outcome) {
            case AMBIGUOUS -> "which has either a decimal mark or a thousands separator. " + remedy;
            case DISAGREES ->
                "but its decimal mark was taken to be the " + (style(batch.file).mark() == ',' ? "comma. " : "point. ")
                        + remedy;
            case PAST_LIMIT ->
                "which is past the limit for a number: " + NumberSyntax.MAX_DIGITS + " digits, and an exponent of "
                        + NumberSyntax.MAX_EXPONENT + ".";
            default -> "which is not a number. If it means that there is no value, name it with --missing.";
        };
        batch.reject(
                row, aboutMark ? Faults.Severity.FATAL : Faults.Severity.ROW, label + " holds " + cell + ", " + cause);
    }
}
