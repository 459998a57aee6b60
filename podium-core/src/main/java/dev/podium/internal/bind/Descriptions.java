package dev.podium.internal.bind;

import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.write.Heading;
import dev.podium.model.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A query in words, for titles and for {@code --explain}. */
final class Descriptions {
    private final Binding binding;
    private final Plan plan;
    private final List<Column> columns;

    Descriptions(Binding binding, List<Column> columns) {
        this.binding = binding;
        this.plan = binding.plan;
        this.columns = columns;
    }

    String noun() {
        return switch (binding.request.mode()) {
            case WORDS -> "word";
            case LINES -> "line";
            case GROUPS -> "group";
            case ROWS -> "row";
        };
    }

    Heading heading() {
        List<String> inputs = new ArrayList<>();
        for (int feed = 0; feed <= binding.catalog.inputFeed(); feed++) {
            for (int file : binding.catalog.files(feed == 0 ? binding.catalog.inputFeed() : feed - 1)) {
                inputs.add(binding.catalog.source(file).name());
            }
        }
        String amount =
                plan.get(Option.ALL) ? "All" : (plan.get(Option.BOTTOM) ? "Bottom " : "Top ") + plan.get(Option.LIMIT);
        String keys = names(Column.Role.KEY);
        String what = binding.request.mode() == Request.Mode.GROUPS && !keys.isEmpty() ? keys : noun() + "s";
        return new Heading(
                List.copyOf(columns), amount + " " + what + " by " + score() + per(), plan.command(), inputs);
    }

    String aggregation() {
        String per = names(Column.Role.PER);
        String keys = names(Column.Role.KEY);
        return "count and measure by " + per + (per.isEmpty() || keys.isEmpty() ? "" : ", ") + keys
                + ", combining within each task";
    }

    String ranking() {
        String amount = plan.get(Option.ALL) ? "all" : "the first " + plan.get(Option.LIMIT);
        return "sort " + noun() + "s by " + score() + (plan.get(Option.BOTTOM) ? ", smallest first" : ", largest first")
                + per()
                + (plan.get(Option.MIN_COUNT) > 0
                        ? ", of those with " + plan.get(Option.MIN_COUNT) + " rows or more"
                        : "")
                + "; keep " + amount + (plan.get(Option.WITH_TIES) ? " and their ties" : "");
    }

    String join(int join) {
        JoinKeys keys = binding.joins.get(join);
        return "look " + binding.name(keys.left()) + " up in " + binding.name(keys.right()) + " of "
                + binding.catalog.label(join) + (keys.dropUnmatched() ? ", dropping rows with no match" : "");
    }

    private String score() {
        return plan.has(Option.BY) && binding.request.mode() == Request.Mode.GROUPS
                ? plan.get(Option.BY)
                : names(Column.Role.SCORE);
    }

    private String per() {
        return names(Column.Role.PER).isEmpty() ? "" : " per " + names(Column.Role.PER);
    }

    private String names(Column.Role role) {
        StringJoiner names = new StringJoiner(", ");
        for (Column column : columns) {
            if (column.role() == role) {
                names.add(column.name());
            }
        }
        return names.toString();
    }
}
