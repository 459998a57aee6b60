package dev.podium.internal.bind;

import dev.podium.error.BadQueryException;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.storage.Encodings;
import dev.podium.model.InputFormat;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Refuses the plans that are wrong whatever their inputs hold. */
public final class Checks {
    private static final List<Option<?>> WORDS_ONLY =
            List.of(Option.TOKENS, Option.KEEP_CASE, Option.STOP_WORDS, Option.COLUMN);
    private static final List<Option<?>> TOP_ONLY =
            List.of(Option.GROUP, Option.BY, Option.SHOW, Option.WHERE, Option.JOINS);

    private Checks() {}

    public static void options(Plan plan) {
        boolean words = plan.get(Option.WORDS);
        for (Option<?> option : words ? TOP_ONLY : WORDS_ONLY) {
            refuseIf(
                    plan.has(option),
                    option.flag() + " is an option of " + (words ? "top, not of words." : "words, not of top."));
        }
        refuseIf(plan.get(Option.INPUTS).isEmpty(), "The query has no input. Add one with from().");
        refuseIf(
                plan.get(Option.MIN_COUNT) > 0 && plan.has(Option.BY) && !plan.has(Option.GROUP),
                "--min-count is about groups. Add -g, or filter single rows with --where.");
        List<InputSpec> inputs = new ArrayList<>(plan.get(Option.INPUTS));
        reading(plan);
        for (Plan join : plan.get(Option.JOINS)) {
            reading(join);
            inputs.addAll(join.get(Option.INPUTS));
        }
        Set<InputStream> streams = Collections.newSetFromMap(new IdentityHashMap<>());
        for (InputSpec input : inputs) {
            refuseIf(input.stream() != null && !streams.add(input.stream()), "Cannot read " + input.name() + " twice.");
        }
    }

    /** Also reads keys and conditions, taking any name for a column. */
    public static void optionsAndSyntax(Plan plan) {
        options(plan);
        Columns any = new Columns() {
            @Override
            public boolean isName(String text) {
                return text.contains(" ("); // As in Match (id): a call has no space there.
            }

            @Override
            public ColumnRef resolve(String text) {
                return new ColumnRef(0, text, 0);
            }
        };
        Request.of(plan, any, 0, List.of(), List.of());
    }

    private static void reading(Plan plan) {
        String delimiter = plan.get(Option.DELIMITER);
        refuseIf(
                plan.has(Option.DELIMITER)
                        && (delimiter.isEmpty()
                                || delimiter.contains("\"")
                                || delimiter.contains("\n")
                                || delimiter.contains("\r")),
                "A delimiter cannot be empty, or hold a double quote or a line end.");
        refuseIf(
                plan.has(Option.DELIMITER) && plan.get(Option.INPUT_FORMAT) != InputFormat.CSV,
                "A delimiter belongs to the csv format. Leave out -d or --input-format.");
        refuseIf(
                plan.has(Option.NO_HEADER) && plan.has(Option.HEADER_ROW),
                "--no-header and --header-row exclude each other.");
        if (!plan.get(Option.ENCODING).isEmpty()) {
            Encodings.named(plan.get(Option.ENCODING));
        }
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new BadQueryException(message);
        }
    }
}
