package dev.podium.internal.layout;

import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Dialect;
import dev.podium.internal.scan.LogScanner;
import java.util.HashMap;
import java.util.List;

/** The head of an access log, whose columns are always the same. */
final class LogHead extends Head {
    LogHead(HeadText text, Plan options) {
        super(text, options);
    }

    @Override
    public List<String> names(List<String> known) {
        return LogScanner.COLUMNS;
    }

    @Override
    public boolean mayHave(String name, boolean thoroughly) {
        return Names.has(LogScanner.COLUMNS, name);
    }

    @Override
    public int width() {
        return LogScanner.COLUMNS.size();
    }

    @Override
    Layout shape(Asked asked) {
        return new Layout(
                text.name(), Dialect.of(Dialect.Kind.LOG), LogScanner.COLUMNS, width(), true, 0, new HashMap<>());
    }
}
