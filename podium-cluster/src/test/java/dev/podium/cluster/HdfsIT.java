package dev.podium.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.cluster.EdgeNode.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The local engine, reading and writing HDFS. */
@DisabledOnOs(OS.WINDOWS)
class HdfsIT extends OnCluster {
    @Test
    void listsFoldersGlobsAndOddNamesAndReplacesTheOutput() throws Exception {
        for (String name : List.of(
                "folder/b.txt",
                "folder/deep/a b.txt",
                "folder/_SUCCESS",
                "folder/.hidden/c.txt",
                "glob/one/x.txt",
                "glob/one/_y.txt",
                "glob/_temporary/x.txt",
                "a[1].txt",
                "a1.txt",
                "c,d%20${e}.txt",
                "_named.txt")) {
            cluster.put("/names/" + name, "word\n");
        }
        cluster.put("/listed.txt", "old\n");
        String inputs = "@folder @glob/*/*.txt @a[1].txt @c,d%20${e}.txt @_named.txt".replace("@", "hdfs:///names/");

        edge.podium("words " + inputs + " --per file --format grouped -o hdfs:///listed.txt")
                .succeeded();

        assertThat(cluster.text("/listed.txt").replace("hdfs:///names/", "").split("\tword\\(1\\)\n", -1))
                .containsExactly(
                        "_named.txt",
                        "a[1].txt",
                        "c,d%20${e}.txt",
                        "folder/b.txt",
                        "folder/deep/a b.txt",
                        "glob/one/x.txt",
                        "");
        assertThat(jobs()).isEmpty();
    }

    @Test
    void namesAMissingInput() throws Exception {
        Outcome outcome = edge.podium("words hdfs:///absent/*.txt");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err())
                .contains("hdfs:///absent/*.txt", "no such file")
                .hasLineCount(1);
    }

    @Test
    void refusesAFolderAsTheOutput() throws Exception {
        cluster.put("/kept/a.txt", "a\n");

        Outcome outcome = edge.podium("words hdfs:///kept -o hdfs:///kept");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("hdfs:///kept", "is a folder").hasLineCount(1);
        assertThat(cluster.tree("/kept")).containsExactly("/kept/a.txt");
    }
}
