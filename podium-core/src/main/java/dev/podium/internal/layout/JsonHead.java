package dev.podium.internal.layout;

import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.JsonScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The head of a file of JSON lines. Its columns are the fields that occur there. */
final class JsonHead extends Head {
    /** How far a rare field is looked for. */
    private static final int DEEP = 16 << 20;

    private final List<String> topLevel;
    private @Nullable List<String> nested;
    private @Nullable List<String> deep;
    private boolean sawAll;

    JsonHead(HeadText text, Plan options) {
        super(text, options);
        topLevel = JsonScanner.names(text.data, text.end, false);
    }

    @Override
    public List<String> names(List<String> known) {
        return topLevel;
    }

    @Override
    public boolean mayHave(String name) {
        return !spellings(name).isEmpty() || (!sawAll && options.has(Option.INPUT_FORMAT));
    }

    private List<String> spellings(String name) {
        List<String> names = topLevel;
        if (!names.contains(name)) {
            names = nested = nested != null ? nested : JsonScanner.names(text.data, text.end, true);
        }
        if (!Names.has(names, name)) {
            names = deep = deep != null ? deep : lookDeeper();
        }
        List<String> spellings = new ArrayList<>();
        for (int index : Names.matches(names, name)) {
            spellings.add(names.get(index));
        }
        return spellings;
    }

    private List<String> lookDeeper() {
        HeadText more = text.whole ? text : new HeadText(text.content, DEEP);
        sawAll = more.whole;
        return JsonScanner.names(more.data, more.end, true);
    }

    @Override
    public int width() {
        return topLevel.size();
    }

    @Override
    public String describeColumns() {
        String rare = sawAll ? "" : " For a field that first occurs after 16 MiB, give --input-format jsonl.";
        return "The fields of " + text.name() + " are: " + Names.list(JsonScanner.names(text.data, text.end, true))
                + "." + rare;
    }

    @Override
    Layout shape(Asked asked, boolean first) {
        List<String> names = new ArrayList<>(topLevel);
        for (String name : asked.names) {
            List<String> spellings = spellings(name);
            for (String spelling : spellings.isEmpty() && (!first || mayHave(name)) ? List.of(name) : spellings) {
                if (!names.contains(spelling)) {
                    names.add(spelling);
                }
            }
        }
        return new Layout(text.name(), Dialect.of(Dialect.Kind.JSONL), names, width(), true, 0, new HashMap<>());
    }
}
