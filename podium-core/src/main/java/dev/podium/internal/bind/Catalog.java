package dev.podium.internal.bind;

import dev.podium.internal.layout.Head;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.storage.Content;
import dev.podium.internal.storage.Source;
import dev.podium.internal.storage.Volume;
import dev.podium.model.DecimalMark;
import dev.podium.model.TotalRow;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files of a run, in input order with the lookups first, and what has been read of them. */
public final class Catalog {
    /** A file, with the options that it is read by. */
    private record Entry(int feed, Source source, Plan options) {}

    private static final Plan OWN_RESULT = Plan.EMPTY
            .with(Option.DELIMITER, "\t")
            .with(Option.HEADER_ROW, 1L)
            .with(Option.DECIMAL, DecimalMark.POINT)
            .with(Option.TOTAL_ROW, TotalRow.KEEP);

    private final Plan plan;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Integer, Content> contents = new ConcurrentHashMap<>();
    private final Map<Integer, Optional<Head>> heads = new ConcurrentHashMap<>();

    public Catalog(Plan plan, Volume volume) {
        this.plan = plan;
        for (int feed = 0; feed <= inputFeed(); feed++) {
            Plan options =
                    feed == inputFeed() ? plan : inherit(plan.get(Option.JOINS).get(feed));
            for (InputSpec input : options.get(Option.INPUTS)) {
                for (Source source : volume.list(input)) {
                    entries.add(new Entry(feed, source, input.kind() == InputSpec.Kind.RESULT ? OWN_RESULT : options));
                }
            }
        }
    }

    private Plan inherit(Plan join) {
        return inherit(
                inherit(inherit(inherit(join, Option.ENCODING), Option.DECIMAL), Option.MISSING), Option.TOTAL_ROW);
    }

    private <T> Plan inherit(Plan join, Option<T> option) {
        return join.has(option) || !plan.has(option) ? join : join.with(option, plan.get(option));
    }

    public int inputFeed() {
        return plan.get(Option.JOINS).size();
    }

    public int size() {
        return entries.size();
    }

    public int feed(int file) {
        return entries.get(file).feed;
    }

    public Source source(int file) {
        return entries.get(file).source;
    }

    Plan options(int file) {
        return entries.get(file).options;
    }

    public List<Integer> files(int feed) {
        List<Integer> files = new ArrayList<>();
        for (int file = 0; file < size(); file++) {
            if (feed(file) == feed) {
                files.add(file);
            }
        }
        return files;
    }

    /** Returns the stored bytes of a feed's files, leaving out streams. */
    public long bytes(int feed) {
        long bytes = 0;
        for (Entry entry : entries) {
            bytes += entry.feed == feed ? Math.max(0, entry.source.size()) : 0;
        }
        return bytes;
    }

    /** Replaces a stream, which has not been opened, by a copy of it. */
    public void replace(int file, Source copy) {
        entries.set(file, new Entry(feed(file), copy, options(file)));
    }

    /** Opens a file once. Threads may do so for different files. */
    public Content content(int file) {
        Content content = contents.get(file);
        if (content == null) {
            content = Content.open(source(file), options(file).get(Option.ENCODING));
            contents.put(file, content);
        }
        return content;
    }

    /** Returns a file's head, or null if it holds no text. Only those that names were resolved by are kept. */
    @Nullable
    Head head(int file) {
        Optional<Head> kept = heads.get(file);
        return kept != null ? kept.orElse(null) : Head.of(content(file), options(file), feed(file) != inputFeed());
    }

    /** Returns the first file of a feed that holds text, or -1. */
    int firstWithText(int feed) {
        for (int file = 0; file < size(); file++) {
            if (feed(file) == feed) {
                Head head = head(file);
                heads.put(file, Optional.ofNullable(head));
                if (head != null) {
                    return file;
                }
            }
        }
        return -1;
    }

    /** Returns what stands before the dot in the names of a feed's columns. */
    String alias(int feed) {
        Plan options = feed == inputFeed() ? plan : plan.get(Option.JOINS).get(feed);
        if (options.has(Option.AS)) {
            return options.get(Option.AS);
        }
        String name = label(feed);
        int end = name.length();
        while (end > 1 && name.charAt(end - 1) == '/') {
            end--;
        }
        int start = Math.max(name.lastIndexOf('/', end - 1), name.lastIndexOf(File.separatorChar, end - 1)) + 1;
        int dot = name.indexOf('.', start);
        return name.substring(name.startsWith("@") && start == 0 ? 1 : start, dot < 0 ? end : dot);
    }

    /** Returns a feed's first input, as it was given. */
    public String label(int feed) {
        return (feed == inputFeed() ? plan : plan.get(Option.JOINS).get(feed))
                .get(Option.INPUTS)
                .get(0)
                .name();
    }
}
