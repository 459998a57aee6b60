package dev.podium.internal.run;

import dev.podium.error.BadDataException;
import dev.podium.internal.bind.Catalog;
import dev.podium.internal.bind.Compiled;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.scan.Faults;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Position;
import dev.podium.internal.task.Tally;
import java.util.ArrayList;
import java.util.List;

/** Turns a run's tally into its error or its notes. Both engines give the same tally, and so the same words. */
final class Messages {
    private final Plan plan;
    private final Catalog catalog;
    private final Compiled compiled;
    private final Inputs inputs;

    Messages(Plan plan, Catalog catalog, Compiled compiled, Inputs inputs) {
        this.plan = plan;
        this.catalog = catalog;
        this.compiled = compiled;
        this.inputs = inputs;
    }

    void throwIfFailed(Tally tally) {
        Fault stop = tally.stop();
        if (stop != null) {
            throw error(
                    stop,
                    stop.severity() == Faults.Severity.ROW ? " To leave such rows out, give --skip-bad-rows." : "");
        }
        for (int file = 0; file < catalog.size() && !tally.skipped().isEmpty(); file++) {
            if (tally.hasBadRows(file) && tally.get(Tally.Count.GOOD_ROWS, catalog.feed(file)) == 0) {
                Fault first = tally.skipped().get(0);
                throw first.position().file() == file
                        ? error(first, " There is no good row at all.")
                        : new BadDataException(catalog.source(file).name(), "there is no good row at all.");
            }
        }
    }

    private BadDataException error(Fault fault, String ending) {
        String name = catalog.source(fault.position().file()).name();
        Position clash = fault.clash();
        String problem = fault.problem();
        if (clash != null) {
            String other = clash.file() == fault.position().file()
                    ? ""
                    : catalog.source(clash.file()).name() + ", ";
            problem += " here and at " + other + "line " + line(clash)
                    + ". Remove one row, or join on a column that has no repeats.";
        }
        return new BadDataException(name, fault.located() ? line(fault.position()) : 0, problem + ending);
    }

    private long line(Position position) {
        return inputs.lines().get(position.file()).lineAt(position.offset());
    }

    List<String> notes(Tally tally) {
        List<String> notes = new ArrayList<>();
        long bad = tally.get(Tally.Count.BAD_ROWS);
        add(
                notes,
                bad,
                "bad row",
                " skipped" + (bad > Tally.FAULTS_KEPT ? "; the first " + Tally.FAULTS_KEPT + " follow." : "."));
        for (Fault fault : tally.skipped()) {
            notes.add("Skipped " + error(fault, "").getMessage());
        }
        for (int join = 0; join < catalog.inputFeed(); join++) {
            boolean dropped = plan.get(Option.JOINS).get(join).get(Option.DROP_UNMATCHED);
            add(
                    notes,
                    tally.get(Tally.Count.UNMATCHED, join),
                    "row",
                    " with no match in " + catalog.label(join)
                            + (dropped ? " left out." : " kept, with empty lookup columns."));
        }
        for (int i = 0; i < compiled.numberLabels().size(); i++) {
            add(
                    notes,
                    tally.get(Tally.Count.MISSING, i),
                    "missing value",
                    " in " + compiled.numberLabels().get(i) + " left out.");
        }
        add(notes, tally.get(Tally.Count.NO_VALUE), compiled.noun(), " with no value to rank by left out.");
        add(
                notes,
                tally.get(Tally.Count.TOO_FEW),
                compiled.noun(),
                " below --min-count " + plan.get(Option.MIN_COUNT) + " left out.");
        if (notes.isEmpty() && plan.has(Option.WHERE) && tally.get(Tally.Count.RANKED) == 0) {
            notes.add("No row meets --where.");
        }
        long shown = tally.get(Tally.Count.SHOWN);
        long tied = tally.get(Tally.Count.TIES_CUT);
        if (shown < tally.get(Tally.Count.RANKED)) {
            String tie = " The cut fell inside a tie: " + grouped(tied) + (tied == 1 ? " more ties" : " more tie")
                    + " with the last one shown. --with-ties keeps them.";
            notes.add(grouped(shown) + " of " + grouped(tally.get(Tally.Count.RANKED)) + " shown."
                    + (tied > 0 ? tie : ""));
        }
        return List.copyOf(notes);
    }

    private static void add(List<String> notes, long count, String noun, String rest) {
        if (count > 0) {
            notes.add(grouped(count) + " " + noun + (count == 1 ? "" : "s") + rest);
        }
    }

    /** String.format would cost a short run a tenth of its time. */
    private static String grouped(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
