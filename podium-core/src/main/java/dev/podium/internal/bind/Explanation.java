package dev.podium.internal.bind;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.flow.Flow;
import dev.podium.internal.flow.Stage;
import dev.podium.internal.layout.Layout;
import dev.podium.internal.layout.Names;
import dev.podium.internal.plan.Option;
import dev.podium.internal.read.Table;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.storage.Content;
import dev.podium.model.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The text of {@code --explain}. */
public final class Explanation {
    private static final int MOST_FILES = 20;

    private Explanation() {}

    /** Describes the inputs and stages. {@code stageWord} is what the engine calls a stage. */
    public static String of(Binding binding, Compiled compiled, String engine, String stageWord) {
        List<String> lines = new ArrayList<>();
        Flow flow = compiled.flow();
        Descriptions describe = new Descriptions(binding, compiled.heading().columns());
        lines.add(compiled.heading().title());
        lines.add("engine: " + engine);
        for (int feed = 0; feed < flow.feeds().size(); feed++) {
            List<Integer> files = binding.catalog.files(feed);
            for (int file : files.subList(0, Math.min(files.size(), MOST_FILES))) {
                lines.add((feed == binding.catalog.inputFeed() ? "input: " : "lookup: ")
                        + file(binding, flow.tables().get(file)));
            }
            if (files.size() > MOST_FILES) {
                lines.add("  and " + (files.size() - MOST_FILES) + " more files");
            }
        }
        for (int join = 0; join < binding.joins.size(); join++) {
            boolean inMemory = flow.feeds().get(join).stage() == Feed.IN_MEMORY;
            lines.add("join: " + describe.join(join)
                    + (inMemory ? " (in memory, map-side)" : " (by sorting, reduce-side)"));
        }
        for (String condition : binding.plan.get(Option.WHERE)) {
            lines.add("filter: " + condition);
        }
        for (int i = 0; i < flow.stages().size(); i++) {
            Stage stage = flow.stages().get(i);
            lines.add(stageWord + " " + (i + 1) + ", " + stage.name() + ": " + stage.description());
        }
        lines.add("columns: "
                + Names.list(
                        compiled.heading().columns().stream().map(Column::name).toList()));
        return String.join("\n", lines) + "\n";
    }

    private static String file(Binding binding, Table table) {
        Layout layout = binding.layout(table.file());
        Content content = binding.catalog.content(table.file());
        Dialect dialect = layout.dialect();
        StringJoiner facts = new StringJoiner("; ", table.name() + ": ", "");
        facts.add(
                switch (dialect.kind()) {
                    case CSV ->
                        dialect.delimiter().isEmpty()
                                ? "csv, one column"
                                : "csv, separated by "
                                        + (dialect.delimiter().equals("\t") ? "tab" : "'" + dialect.delimiter() + "'");
                    case PIECES, PIECES_BY_LINE -> "text";
                    case NOTHING -> "empty";
                    default -> dialect.kind().name().toLowerCase(Locale.ROOT);
                });
        long size = content.source().size();
        facts.add(
                size < 0
                        ? "a stream"
                        : size + " bytes" + (content.seekable() ? "" : ", decompressed or decoded in one piece"));
        if (dialect.kind() == Dialect.Kind.CSV || dialect.kind() == Dialect.Kind.FIELDS) {
            ByteBuf head = content.head((int) layout.start());
            facts.add(
                    layout.named()
                            ? "header ends at line " + Math.max(1, LineEnds.count(head.bytes, 0, head.size))
                            : "no header");
        }
        if (layout.named() || layout.width() > 1) {
            facts.add("columns " + Names.list(layout.names()));
        }
        new TreeMap<>(layout.styles()).forEach((column, style) -> {
            if (column >= 0 && column < layout.names().size()) {
                facts.add("decimal " + (style.mark() == ',' ? "comma" : "point") + " in "
                        + layout.names().get(column));
            }
        });
        return facts.toString();
    }
}
