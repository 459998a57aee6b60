package dev.podium.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** How a contender's output is held against Podium's. */
public enum Check {
    /** It is no answer, as with {@code wc -l}. */
    NONE,
    /** The same bytes. */
    BYTES,
    /** The same rows in the same order, with tabs between cells, and without Podium's header and rank column. */
    ROWS;

    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
    /** The measures that peers compute in floating point. */
    private static final Pattern INEXACT = Pattern.compile("(sum|avg|bayes|median)_.*");

    private static final BigDecimal RELATIVE_TOLERANCE = new BigDecimal("1e-11");

    /** Returns the first difference, if there is one. */
    public Optional<String> difference(Path podium, Path other) throws IOException {
        if (this == NONE) {
            return Optional.empty();
        }
        if (Files.size(podium) == 0) {
            return Optional.of("Podium printed nothing");
        }
        if (this == ROWS) {
            return differentRow(podium, other);
        }
        long at = Files.mismatch(podium, other);
        return at < 0 ? Optional.empty() : Optional.of("byte " + at + " differs");
    }

    private static Optional<String> differentRow(Path podium, Path other) throws IOException {
        try (BufferedReader ours = Files.newBufferedReader(podium, UTF_8);
                BufferedReader theirs = Files.newBufferedReader(other, UTF_8)) {
            List<String> columns = cells(ours.readLine());
            for (long row = 1; ; row++) {
                String expected = ours.readLine();
                String actual = theirs.readLine();
                if (expected == null && actual == null) {
                    return row == 1 ? Optional.of("neither has any rows") : Optional.empty();
                }
                if (expected == null || actual == null || !sameRow(columns, cells(expected), cells(actual))) {
                    return Optional.of("row " + row + " is [" + Objects.toString(actual, "absent")
                            + "], and Podium's is [" + Objects.toString(expected, "absent") + "]");
                }
            }
        }
    }

    private static boolean sameRow(List<String> columns, List<String> expected, List<String> actual) {
        if (expected.size() != columns.size() || actual.size() != columns.size() - 1) {
            return false;
        }
        Iterator<String> theirs = actual.iterator();
        for (int i = 0; i < columns.size(); i++) {
            if (!columns.get(i).equals("rank")
                    && !(theirs.hasNext() && sameCell(columns.get(i), expected.get(i), theirs.next()))) {
                return false;
            }
        }
        return true;
    }

    private static boolean sameCell(String column, String expected, String actual) {
        if (expected.equals(actual)) {
            return true;
        }
        if (!DECIMAL.matcher(expected).matches() || !DECIMAL.matcher(actual).matches()) {
            return false;
        }
        BigDecimal exact = new BigDecimal(expected);
        BigDecimal error = exact.subtract(new BigDecimal(actual)).abs();
        if (INEXACT.matcher(column).matches()) {
            return error.compareTo(exact.abs().multiply(RELATIVE_TOLERANCE)) <= 0;
        }
        // A peer prints 12.50 as 12.5, but 007 is not 7.
        return error.signum() == 0 && (expected.contains(".") || actual.contains("."));
    }

    private static List<String> cells(String line) {
        return Arrays.asList(line.split("\t", -1));
    }
}
