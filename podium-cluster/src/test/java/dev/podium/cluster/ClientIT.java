package dev.podium.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.cluster.EdgeNode.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMAppState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The launcher and the Java API, with Hadoop's shaded client and nothing of the cluster but HADOOP_CONF_DIR. */
@DisabledOnOs(OS.WINDOWS)
class ClientIT extends OnCluster {
    /** Runs tasks inside the application master, which saves starting their JVMs. */
    private static final String UBER = "mapreduce.job.ubertask.enable";

    @Test
    void runsThePipelineOnLocalFilesWithItsIntermediateResultOnHdfs() throws Exception {
        Files.copy(EdgeNode.ROOT.resolve("examples/words.yaml"), home.resolve("words.yaml"));
        Files.copy(EdgeNode.ROOT.resolve("examples/lighthouse.txt"), home.resolve("lighthouse.txt"));

        Process run = edge.startPodium(
                "run words.yaml -q --engine hadoop -D podium.scratch.dir=/scratch -D " + UBER + "=true");
        await(
                "the first step's result",
                () -> !run.isAlive()
                        || (jobs().size() > 2 && cluster.tree("/").stream().anyMatch(ClientIT::isStepResult)));
        boolean sawResult = run.isAlive();
        Outcome outcome = edge.await(run).succeeded();

        assertThat(sawResult).isTrue();
        assertThat(outcome.out()).contains("k\t1\tkeeper\t4\n");
        assertThat(outcome).isEqualTo(edge.podium("run words.yaml -q"));
        assertThat(jobNames()).hasSize(3);
    }

    private static boolean isStepResult(String path) {
        return path.startsWith("/scratch/.podium-") && path.endsWith(".tsv");
    }

    @Test
    void shipsAUsersLambdaAndTheCodecs() throws Exception {
        cluster.put("/pets/a.gz", ShippedJarIT.gzip("cat dog\nowl owl\n"));
        cluster.put("/pets/b.zst", ShippedJarIT.ZSTD);
        Path source = Files.writeString(home.resolve("Lengths.java"), """
                import dev.podium.*;
                import dev.podium.model.*;

                public class Lengths {
                    public static void main(String[] args) {
                        String unit = " letters";
                        Query query = Query.top().from(Input.of("hdfs:///pets")).inputFormat(InputFormat.FIELDS)
                                .function("length", text -> text.length() + unit).groupBy("length(1)");
                        Podium.hadoop().setting(args[0], "true").write(query, Output.stream(System.out, Format.TSV));
                    }
                }
                """);
        String core = EdgeNode.LIBRARIES.resolve("podium-core.jar").toString();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", core, source.toString()))
                .isZero();

        Outcome outcome = edge.program("Lengths", UBER).succeeded();

        assertThat(outcome.out()).endsWith("count\n1\t3 letters\t2\n2\t5 letters\t1\n");
        assertThat(jobs()).hasSize(2);
    }

    @Test
    void stopsAtBadDataWithNoRetryAndNoFurtherJob() throws Exception {
        cluster.put("/bad/sales.csv", "store,amount\n" + "north,1\n".repeat(500) + "south,lots\n");
        cluster.put("/bad/best.tsv", "yesterday's\n");
        String call = "top hdfs:///bad/sales.csv -g store --by sum(amount) -o hdfs:///bad/best.tsv";

        Outcome outcome = edge.podium(call + " --engine hadoop");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("hdfs:///bad/sales.csv", "502", "lots");
        assertThat(outcome).isEqualTo(edge.podium(call));
        assertThat(jobs()).hasSize(1);
        assertThat(cluster.containerLogs(jobs().get(0)))
                .as("the application master, one mapper and one reducer")
                .hasSize(3);
        assertThat(cluster.text("/bad/best.tsv")).isEqualTo("yesterday's\n");
    }

    @Test
    void killsItsJobAndCleansUpOnASignal() throws Exception {
        Files.writeString(home.resolve("a.txt"), "a b\n");
        Process run = edge.startPodium("words a.txt --engine hadoop " + Mishaps.STALLING_MAPPER);
        await(
                "a running job",
                () -> !run.isAlive() || jobs().stream().anyMatch(job -> job.getState() == RMAppState.RUNNING));

        // SIGTERM takes the same way as Ctrl-C, which a build in the background would ignore.
        run.destroy();

        assertThat(edge.await(run)).isEqualTo(new Outcome(143, "", ""));
        assertThat(jobs()).hasSize(1);
        assertThat(jobs().get(0).getFinalApplicationStatus()).isEqualTo(FinalApplicationStatus.KILLED);
        String job = jobs().get(0).getApplicationId().toString().replace("application", "job");
        assertThat(cluster.tree("/staging")).noneMatch(path -> path.contains("/.staging/" + job));
    }

    @Test
    void refusesABadOutputPathBeforeAnyJob() throws Exception {
        Files.writeString(home.resolve("a.txt"), "a b\n");

        Outcome outcome = edge.podium("words a.txt --engine hadoop -o hdfs:///no/such/best.tsv");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("hdfs:///no/such/best.tsv", "folder does not exist");
        assertThat(jobs()).isEmpty();
        assertThat(cluster.tree("/")).doesNotContain("/no");
    }
}
