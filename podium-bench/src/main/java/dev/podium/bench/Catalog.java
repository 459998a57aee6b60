package dev.podium.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The contents of workloads.yaml: the workloads, and the snippets that their queries call as $name. */
record Catalog(Map<String, String> duckdb, Map<String, String> polars, List<Workload> workloads) {
    private static final Pattern SNIPPET = Pattern.compile("\\$(\\w+)");

    static Catalog load() throws IOException {
        try (InputStream yaml = Catalog.class.getResourceAsStream("workloads.yaml")) {
            return new YAMLMapper().readValue(yaml, Catalog.class);
        }
    }

    Workload named(String name) {
        return workloads.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<Workload> suite(String name) {
        return workloads.stream()
                .filter(workload -> workload.suite().equals(name))
                .toList();
    }

    /** Returns a whole script for each of the workload's queries. */
    List<String> duckdbScripts(Workload workload) {
        return workload.duckdb().stream()
                .map(query -> expand("$script", duckdb, Map.of("query", query)))
                .toList();
    }

    /** Returns a whole program for each of the workload's queries on each of its engines. */
    List<String> polarsPrograms(Workload workload) {
        return workload.polars().stream()
                .flatMap(query -> workload.engines().stream()
                        .map(engine -> expand("$script", polars, Map.of("query", query, "engine", engine))))
                .toList();
    }

    private static String expand(String code, Map<String, String> snippets, Map<String, String> given) {
        return SNIPPET.matcher(code).replaceAll(call -> {
            String snippet =
                    requireNonNull(given.getOrDefault(call.group(1), snippets.get(call.group(1))), call.group());
            return Matcher.quoteReplacement(expand(snippet, snippets, given));
        });
    }
}
