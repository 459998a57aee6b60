package dev.podium.internal.bind;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.layout.DecimalMarks;
import dev.podium.internal.layout.Head;
import dev.podium.internal.layout.Layout;
import dev.podium.internal.layout.Names;
import dev.podium.internal.number.MissingValues;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.read.Table;
import dev.podium.internal.read.TotalRows;
import dev.podium.internal.row.Call;
import dev.podium.internal.row.NumberColumn;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.internal.storage.Content;
import dev.podium.internal.task.Workers;
import dev.podium.internal.text.Utf8;
import dev.podium.model.TotalRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A query, bound to what its files really hold. */
public final class Binding {
    final Plan plan;
    final Catalog catalog;
    final Request request;
    final List<JoinKeys> joins = new ArrayList<>();
    final MissingValues missing;
    private final Resolver resolver;
    private final Layout[] layouts;
    private final long[] totalRows;

    /** Reads the head of every file, on several threads. */
    public Binding(Plan plan, Catalog catalog, List<String> stopWords, Workers workers) {
        this.plan = plan;
        this.catalog = catalog;
        missing = new MissingValues(plan.get(Option.MISSING));
        resolver = new Resolver(catalog);
        List<String> fileNames = new ArrayList<>();
        for (int file = 0; file < catalog.size(); file++) {
            fileNames.add(catalog.source(file).name());
        }
        request = Request.of(plan, resolver, catalog.inputFeed(), stopWords, fileNames);
        for (int feed = 0; feed <= catalog.inputFeed(); feed++) {
            if (feed < catalog.inputFeed()) {
                joins.add(JoinKeys.of(plan, feed, catalog, resolver));
            }
            resolver.asked(feed).everything =
                    request.mode() == Request.Mode.ROWS && request.shown().isEmpty();
        }
        for (Key key : request.numeric()) {
            if (key.calls().isEmpty()) {
                resolver.asked(key.column().feed()).numeric.add(key.column());
            }
        }
        layouts = new Layout[catalog.size()];
        totalRows = new long[catalog.size()];
        inspectAll(workers);
    }

    private void inspectAll(Workers workers) {
        for (int feed = 0; feed <= catalog.inputFeed(); feed++) {
            if (isParsed(feed)) {
                resolver.firstFile(feed); // Keeps that head, so that later questions do not read it again.
            }
        }
        workers.forEach(layouts.length, new IntConsumer() {
            @Override
            public void accept(int file) {
                inspect(file);
            }
        });
    }

    private boolean isParsed(int feed) {
        if (request.mode() == Request.Mode.WORDS) {
            return plan.has(Option.COLUMN);
        }
        boolean header = feed == catalog.inputFeed() && (plan.has(Option.HEADER) || plan.has(Option.HEADER_ROW));
        return header || !resolver.asked(feed).isEmpty();
    }

    private void inspect(int file) {
        Content content = catalog.content(file);
        Head head = isParsed(catalog.feed(file)) ? catalog.head(file) : null;
        totalRows[file] = -1;
        if (head != null) {
            layouts[file] = head.layout(resolver.asked(catalog.feed(file)));
            if (content.seekable() && totalRowPolicy(file) != TotalRows.Policy.KEEP) {
                totalRows[file] = TotalRows.find(
                        content, layouts[file].start(), layouts[file].dialect().delimiter());
            }
        } else if (isParsed(catalog.feed(file))) {
            layouts[file] = new Layout(
                    content.source().name(), Dialect.of(Dialect.Kind.NOTHING), List.of(), 0, false, 0, Map.of());
        } else {
            Dialect.Kind text = plan.get(Option.SKIP_BAD_ROWS) ? Dialect.Kind.PIECES_BY_LINE : Dialect.Kind.PIECES;
            layouts[file] = Layout.plain(content.source().name(), plan.get(Option.WORDS) ? text : Dialect.Kind.LINES);
        }
    }

    private TotalRows.Policy totalRowPolicy(int file) {
        Plan options = catalog.options(file);
        if (layouts[file].dialect().kind() != Dialect.Kind.CSV || layouts[file].width() < 2) {
            return TotalRows.Policy.KEEP;
        }
        if (!options.has(Option.TOTAL_ROW)) {
            return TotalRows.Policy.REFUSE;
        }
        return options.get(Option.TOTAL_ROW) == TotalRow.SKIP ? TotalRows.Policy.SKIP : TotalRows.Policy.KEEP;
    }

    /** Returns a file as it is to be scanned, given the column of each slot. */
    Table table(int file, List<@Nullable ColumnRef> slots) {
        Layout layout = layouts[file];
        int[] columns = new int[slots.size()];
        for (int slot = 0; slot < columns.length; slot++) {
            ColumnRef column = slots.get(slot);
            columns[slot] = column == null ? -1 : layout.indexOf(column);
        }
        Content content = catalog.content(file);
        long end = totalRows[file] >= 0 ? totalRows[file] : content.size();
        TotalRows.Policy policy =
                content.seekable() && totalRows[file] < 0 ? TotalRows.Policy.KEEP : totalRowPolicy(file);
        return new Table(
                file,
                catalog.feed(file),
                layout.file(),
                catalog.options(file).get(Option.ENCODING),
                layout.dialect(),
                layout.start(),
                end,
                policy,
                columns,
                layout.names());
    }

    Layout layout(int file) {
        return layouts[file];
    }

    private @Nullable Layout firstLayout(int feed) {
        return isParsed(feed) && resolver.firstFile(feed) >= 0 ? layouts[resolver.firstFile(feed)] : null;
    }

    /** Returns a text that two keys share if they are the same, however they were written. */
    String id(Key key) {
        ColumnRef column = key.column();
        Layout layout = firstLayout(column.feed());
        int index = layout == null ? column.position() - 1 : layout.indexOf(column);
        StringBuilder id = new StringBuilder().append(column.feed()).append(':');
        boolean byName = !column.name().isEmpty() && column.position() >= 0;
        id.append(index >= 0 ? "#" + index : byName ? "'" + Names.fold(column.name()) : "@" + column.position());
        for (Call call : key.calls()) {
            id.append('\0')
                    .append(call.name())
                    .append('\0')
                    .append(call.texts().isEmpty() ? "" : call.texts().get(0));
        }
        return id.toString();
    }

    /** Returns the name of a key's output column. */
    String name(Key key) {
        if (request.mode() == Request.Mode.WORDS) {
            String last = key.calls().isEmpty() ? "" : key.last().name();
            return last.equals("initial") || last.equals("file") ? last : "word";
        }
        if (!key.calls().isEmpty()) {
            return key.last().name() + "_" + name(key.first(key.calls().size() - 1));
        }
        String name = spelling(key.column());
        if (Names.isGarbled(name)) {
            int file = resolver.firstFile(key.column().feed());
            ByteBuf head = catalog.content(file).head((int) layouts[file].start());
            int bad = Utf8.firstInvalid(head.bytes, 0, head.size);
            if (bad < head.size) {
                throw new BadDataException(
                        layouts[file].file(),
                        1 + LineEnds.count(head.bytes, 0, bad),
                        "the header " + PieceScanner.BAD_BYTES);
            }
        }
        return name;
    }

    String spelling(ColumnRef column) {
        Layout layout = firstLayout(column.feed());
        int index = layout == null ? -1 : layout.indexOf(column);
        if (layout != null && index >= 0 && index < layout.names().size()) {
            return layout.names().get(index);
        }
        return column.name().isEmpty() ? "c" + column.position() : column.name();
    }

    /** Returns what messages call a column. */
    String label(ColumnRef column) {
        if (column.position() == ColumnRef.LINE) {
            return "the line";
        }
        return "the column " + spelling(column)
                + (column.feed() == catalog.inputFeed() ? "" : " of " + catalog.label(column.feed()));
    }

    /** Returns every column that any file of a feed has. */
    List<ColumnRef> allColumns(int feed) {
        Map<String, ColumnRef> columns = new LinkedHashMap<>();
        Layout previous = null;
        for (int file : catalog.files(feed)) {
            Layout layout = layouts[file];
            if (!isParsed(feed) || (previous != null && previous.names().equals(layout.names()))) {
                continue;
            }
            previous = layout;
            Map<String, Integer> uses = new HashMap<>();
            for (String name : layout.names()) {
                uses.put(name, uses.getOrDefault(name, 0) + 1);
            }
            for (int i = 0; i < layout.width(); i++) {
                String name = layout.names().get(i);
                ColumnRef column =
                        new ColumnRef(feed, layout.named() && uses.getOrDefault(name, 0) == 1 ? name : "", i + 1);
                columns.putIfAbsent(id(Key.of(column)), column);
            }
        }
        return new ArrayList<>(columns.values());
    }

    /** Returns how a key's texts are read as numbers. */
    NumberColumn numbers(Key key) {
        ColumnRef column = key.column();
        NumberStyle open = DecimalMarks.unsettled(plan, "");
        List<NumberStyle> styles = new ArrayList<>();
        if (!key.calls().isEmpty()) {
            styles.add(open);
        } else if (column.feed() == catalog.inputFeed()) {
            for (Layout layout : layouts) {
                styles.add(catalog.feed(styles.size()) == column.feed() ? layout.style(column, open) : open);
            }
        } else {
            styles.add(lookupStyle(column, open));
        }
        return new NumberColumn(styles, missing, label(column));
    }

    /** A joined cell no longer knows its file, so the files of a lookup must agree. */
    private NumberStyle lookupStyle(ColumnRef column, NumberStyle open) {
        NumberStyle settled = open;
        for (int file : catalog.files(column.feed())) {
            NumberStyle style = layouts[file].style(column, open);
            if (!style.isOpen() && !settled.isOpen() && style.mark() != settled.mark()) {
                throw new BadDataException(
                        layouts[file].file(),
                        label(column) + " has another decimal mark than in the lookup's other files.");
            }
            settled = settled.isOpen() && style != NumberStyle.OPEN ? style : settled;
        }
        return settled;
    }
}
