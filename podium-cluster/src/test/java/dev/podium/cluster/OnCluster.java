package dev.podium.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share one cluster. After each, nothing temporary may be left, here or there. */
abstract class OnCluster {
    static MiniCluster cluster;

    @RegisterExtension
    static final BeforeAllCallback START = context -> {
        if (cluster == null) {
            Path folder = Files.createTempDirectory("podium-cluster");
            cluster = new MiniCluster(folder);
            AutoCloseable stop = () -> {
                cluster.close();
                FileUtil.fullyDelete(folder.toFile());
            };
            context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(MiniCluster.class, stop);
        }
    };

    @TempDir
    Path home;

    @TempDir
    Path temporary;

    EdgeNode edge;
    private int earlierJobs;

    @BeforeEach
    final void logIn() {
        edge = new EdgeNode(cluster, home, temporary);
        earlierJobs = cluster.jobs().size();
    }

    @AfterEach
    final void nothingIsLeftAndOnlyLoopbackWasCalled() throws IOException {
        assertThat(cluster.refusals()).noneMatch(Files::exists);
        assertThat(cluster.tree("/")).noneMatch(path -> path.contains("/.podium-"));
        assertThat(temporary).isEmptyDirectory();
    }

    /** Returns the jobs that this test has started. */
    final List<RMApp> jobs() {
        List<RMApp> all = cluster.jobs();
        return all.subList(earlierJobs, all.size());
    }

    final List<String> jobNames() {
        return jobs().stream().map(RMApp::getName).toList();
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5);
        while (!condition.call()) {
            assertThat(System.nanoTime() - deadline).as(what).isNegative();
            Thread.sleep(100);
        }
    }
}
