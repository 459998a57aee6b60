package dev.podium.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Says how a task's output differs from what was expected. */
final class Difference<K, V> {
    private static final int MOST_LISTED = 20;

    private final List<Entry<K, V>> expected;
    private final List<Entry<K, V>> actual;
    private final Configuration configuration;

    Difference(List<Entry<K, V>> expected, List<Entry<K, V>> actual, Configuration configuration) {
        this.expected = expected;
        this.actual = actual;
        this.configuration = configuration;
    }

    /** Returns the lines of a report, or none if the output is as expected. */
    List<String> describe(boolean orderMatters) {
        List<Integer> missing = new ArrayList<>();
        List<Integer> unexpected =
                new ArrayList<>(IntStream.range(0, actual.size()).boxed().toList());
        for (int i = 0; i < expected.size(); i++) {
            Entry<K, V> wanted = expected.get(i);
            Optional<Integer> match = unexpected.stream()
                    .filter(at -> wanted.matches(actual.get(at), configuration))
                    .findFirst();
            if (match.isPresent()) {
                unexpected.remove(match.get());
            } else {
                missing.add(i);
            }
        }
        List<String> lines = new ArrayList<>();
        if (!missing.isEmpty() || !unexpected.isEmpty()) {
            // Text "1" and IntWritable 1 print alike, so only their classes can tell the reader what is wrong.
            boolean typed = !Collections.disjoint(printed(expected, missing), printed(actual, unexpected));
            lines.add("Expected " + expected.size() + " output(s) and got " + actual.size() + ".");
            list("missing", expected, missing, typed, lines);
            list("unexpected", actual, unexpected, typed, lines);
        } else if (orderMatters) {
            IntStream.range(0, actual.size())
                    .filter(at -> !expected.get(at).matches(actual.get(at), configuration))
                    .limit(MOST_LISTED)
                    .forEach(at -> lines.add("  at " + at + ": expected " + print(expected.get(at), false) + ", got "
                            + print(actual.get(at), false)));
            if (!lines.isEmpty()) {
                lines.add(
                        0, "The outputs are right, but their order is not. Call runTest(false) if any order will do.");
            }
        }
        return lines;
    }

    private void list(
            String label, List<Entry<K, V>> entries, List<Integer> positions, boolean typed, List<String> lines) {
        positions.stream()
                .limit(MOST_LISTED)
                .forEach(at -> lines.add("  " + label + " at " + at + ": " + print(entries.get(at), typed)));
        if (positions.size() > MOST_LISTED) {
            lines.add("  and " + (positions.size() - MOST_LISTED) + " more " + label);
        }
    }

    private Set<String> printed(List<Entry<K, V>> entries, List<Integer> positions) {
        return positions.stream().map(at -> print(entries.get(at), false)).collect(Collectors.toSet());
    }

    private String print(Entry<K, V> entry, boolean typed) {
        Pair<K, V> pair = entry.restore(configuration);
        String text = pair.toString().replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
        return typed ? text + " of " + new Pair<>(className(pair.key()), className(pair.value())) : text;
    }

    private static String className(@Nullable Object object) {
        return object == null ? "null" : object.getClass().getSimpleName();
    }
}
