package dev.podium.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class CatalogTest {
    @Test
    void everyWorkloadHasASuiteAndWholeProgramsForBothPeers() throws IOException {
        Catalog catalog = Catalog.load();
        assertThat(catalog.suite("main")).hasSize(5);
        assertThat(catalog.workloads()).extracting(Workload::name).doesNotHaveDuplicates();
        assertThat(catalog.workloads()).allSatisfy(workload -> {
            assertThat(workload.suite()).isIn(PeerSuites.NAMES);
            assertThat(workload.arguments())
                    .contains(workload.piped() == null ? workload.input().file() : "-");
            assertThat(catalog.duckdbScripts(workload)).isNotEmpty().noneMatch(script -> script.contains("$"));
            assertThat(catalog.polarsPrograms(workload)).isNotEmpty().noneMatch(program -> program.contains("$"));
        });
    }
}
