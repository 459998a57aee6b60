package dev.podium.cli.pipeline;

import static java.util.Objects.requireNonNull;

import dev.podium.cli.options.Spelling;
import dev.podium.internal.chain.DependencyOrder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Steps whose references are known to be sound: each names a step, and none leads round in a cycle. */
final class Pipeline {
    private final Map<String, Step> steps = new LinkedHashMap<>();
    private final Map<String, Set<String>> upstream = new HashMap<>();
    private final List<String> order;

    Pipeline(List<Step> given) {
        given.forEach(step -> steps.put(step.name(), step));
        Map<String, List<String>> needs = new LinkedHashMap<>();
        for (Step step : given) {
            checkReferences(step);
            needs.put(step.name(), step.needs());
        }
        DependencyOrder sorted = new DependencyOrder(needs);
        if (!sorted.cycle().isEmpty()) {
            throw step(sorted.cycle().get(0))
                    .wrong("The steps form a cycle, in which each reads the next: "
                            + String.join(" -> ", sorted.cycle()) + ".");
        }
        order = sorted.names();
        for (Step step : inDependencyOrder()) {
            Set<String> all = new HashSet<>(step.needs());
            step.needs().forEach(name -> all.addAll(requireNonNull(upstream.get(name))));
            upstream.put(step.name(), all);
        }
        List<Step> readers = given.stream().filter(Step::readsStandardInput).toList();
        if (readers.size() > 1) {
            throw readers.get(1)
                    .wrong("Standard input is already read by step "
                            + readers.get(0).name() + ". Give this step a file, or @"
                            + readers.get(0).name() + ".");
        }
    }

    /** Returns the steps in the file's order. */
    List<Step> steps() {
        return List.copyOf(steps.values());
    }

    List<Step> inDependencyOrder() {
        return order.stream().map(this::step).toList();
    }

    Step step(String name) {
        return requireNonNull(steps.get(name));
    }

    /** Says whether {@code later} can start only after {@code earlier} has succeeded. */
    boolean dependsOn(Step later, Step earlier) {
        return requireNonNull(upstream.get(later.name())).contains(earlier.name());
    }

    boolean isRead(Step step) {
        return steps.values().stream().anyMatch(other -> dependsOn(other, step));
    }

    /** Returns a bound on how many steps can be running while this one is, itself included. */
    int company(Step step) {
        return (int) steps.values().stream()
                .filter(other -> !dependsOn(step, other) && !dependsOn(other, step))
                .count();
    }

    private void checkReferences(Step step) {
        for (String name : step.needs()) {
            if (!steps.containsKey(name)) {
                throw step.wrong("There is no step '" + name + "'." + Spelling.suggestion(name, steps.keySet())
                        + " The steps are " + String.join(", ", steps.keySet()) + ".");
            }
        }
    }
}
