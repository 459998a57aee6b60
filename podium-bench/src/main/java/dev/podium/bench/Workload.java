package dev.podium.bench;

import dev.podium.bench.data.Dataset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One question, as Podium and each peer ask it. The fields are explained in workloads.yaml. */
record Workload(
        String name,
        String title,
        String suite,
        double target,
        Dataset input,
        @Nullable String piped,
        String podium,
        List<String> duckdb,
        List<String> polars,
        List<String> engines,
        @Nullable String shell) {

    List<String> arguments() {
        return List.of(podium.split(" ", -1));
    }
}
