package dev.podium.internal.chain;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts named things so that each comes after all that it needs. */
public final class DependencyOrder {
    private final Map<String, List<String>> needs;
    private final Set<String> sorted = new LinkedHashSet<>();
    private final List<String> path = new ArrayList<>();
    private List<String> cycle = List.of();

    /** Takes each name with the names that it needs, all of which must be keys too. */
    public DependencyOrder(Map<String, List<String>> needs) {
        this.needs = needs;
        for (String name : needs.keySet()) {
            visit(name);
        }
    }

    /** Returns the names, in the map's order as far as their needs allow. It means nothing if there is a cycle. */
    public List<String> names() {
        return List.copyOf(sorted);
    }

    /** Returns a cycle such as {@code [a, b, a]}, in which each needs the next, or else nothing. */
    public List<String> cycle() {
        return cycle;
    }

    private void visit(String name) {
        if (sorted.contains(name) || !cycle.isEmpty()) {
            return;
        }
        List<String> needed = needs.get(name);
        if (needed == null) {
            throw new IllegalArgumentException("There is no task named " + name);
        }
        int earlier = path.indexOf(name);
        path.add(name);
        if (earlier >= 0) {
            cycle = List.copyOf(path.subList(earlier, path.size()));
        }
        for (String next : needed) {
            visit(next);
        }
        path.remove(path.size() - 1);
        sorted.add(name);
    }
}
