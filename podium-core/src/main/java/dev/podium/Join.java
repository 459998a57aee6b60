package dev.podium;

import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import java.nio.file.Path;
import java.util.List;

/** A lookup file, and how rows find their match in it. Each method returns a changed copy. */
public final class Join {
    final Plan plan;

    private Join(Plan plan) {
        this.plan = plan;
    }

    /** Looks rows up in this file, by the one column name that both share. */
    public static Join of(Path lookup) {
        return of(Input.of(lookup));
    }

    /** Looks rows up in this input, by the one column name that both share. */
    public static Join of(Input lookup) {
        return new Join(Plan.EMPTY.with(Option.INPUTS, List.of(lookup.spec)));
    }

    /** Matches by {@code KEY} or {@code LEFT=RIGHT}. */
    public Join on(String keys) {
        return new Join(plan.with(Option.ON, keys));
    }

    /** Names the lookup, as in {@code name.column}. The default is the file's name up to its first dot. */
    public Join as(String name) {
        return new Join(plan.with(Option.AS, name));
    }

    /** Sets the lookup's separator. */
    public Join delimiter(String delimiter) {
        return new Join(plan.with(Option.DELIMITER, delimiter));
    }

    /** Sets the lookup's encoding, if it differs from the query's. */
    public Join encoding(String name) {
        return new Join(plan.with(Option.ENCODING, name));
    }

    /** Says whether the lookup has a header. */
    public Join header(boolean present) {
        return new Join(Query.withHeader(plan, present));
    }

    /** Leaves out rows with no match, which are otherwise kept with empty lookup columns. */
    public Join dropUnmatched() {
        return new Join(plan.with(Option.DROP_UNMATCHED, true));
    }
}
