package dev.podium.internal.layout;

import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.JsonScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** The head of a file of JSON lines. Its columns are the fields that occur there. */
final class JsonHead extends Head {
    /** How far a rare field is looked for. */
    private static final int DEEP = 16 << 20;

    /** In a join, a name that the first lines lack would be taken for the other file's, so the full head counts. */
    private final boolean joined;

    /** The paths in as much of the file as had to be looked at. */
    private List<String> paths;

    private HeadText seen;

    JsonHead(HeadText text, Plan options, boolean lookup) {
        super(text, options);
        joined = lookup || !options.get(Option.JOINS).isEmpty();
        seen = text;
        paths = JsonScanner.names(text.data, text.end, true);
    }

    private static List<String> topLevel(HeadText text) {
        return JsonScanner.names(text.data, text.end, false);
    }

    @Override
    public List<String> names(List<String> known) {
        return topLevel(joined ? text.full() : text);
    }

    @Override
    public boolean mayHave(String name, boolean thoroughly) {
        return Names.has(paths, name)
                || ((joined || thoroughly) && isIn(seen.full(), name))
                || (thoroughly
                        && (isIn(seen.atLeast(DEEP), name) || (!seen.whole && options.has(Option.INPUT_FORMAT))));
    }

    private boolean isIn(HeadText more, String name) {
        if (more.end > seen.end) {
            paths = JsonScanner.names(more.data, more.end, true);
        }
        seen = more;
        return Names.has(paths, name);
    }

    @Override
    public boolean mayLackColumns() {
        return true;
    }

    @Override
    public int width() {
        return topLevel(text.full()).size();
    }

    @Override
    public String describeColumns() {
        String rare = seen.whole ? "" : " For a field that first occurs after 16 MiB, give --input-format jsonl.";
        return "The fields of " + text.name() + " are: " + Names.list(paths) + "." + rare;
    }

    @Override
    Layout shape(Asked asked) {
        List<String> names =
                new ArrayList<>(topLevel(asked.everything || asked.widestPosition > 0 ? text.full() : text));
        int width = names.size();
        for (String name : asked.names) {
            List<String> spellings = new ArrayList<>();
            if (paths.contains(name) || isIn(seen.full(), name)) {
                for (int index : Names.matches(paths, name)) {
                    spellings.add(paths.get(index));
                }
            } else {
                spellings.add(name);
            }
            spellings.removeAll(names);
            names.addAll(spellings);
        }
        return new Layout(text.name(), Dialect.of(Dialect.Kind.JSONL), names, width, true, 0, new HashMap<>());
    }
}
