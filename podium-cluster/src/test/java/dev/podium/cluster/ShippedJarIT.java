package dev.podium.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.cluster.EdgeNode.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** {@code hadoop jar podium-hadoop.jar}. */
@DisabledOnOs(OS.WINDOWS)
class ShippedJarIT extends OnCluster {
    /** A zstd frame with one raw block, which holds "zebra zebra\n". */
    static final byte[] ZSTD = HexFormat.of().parseHex("28b52ffd200c6100007a65627261207a656272610a");

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void holdsNoClassThatHadoopHasToo() throws IOException {
        try (ZipFile jar = new ZipFile(EdgeNode.SHIPPED_JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(name -> name.startsWith("dev/podium/") || name.startsWith("com/github/luben/zstd/"));
        }
        assertThat(cluster.lib).isDirectoryNotContaining("glob:**zstd*");
        assertThat(EdgeNode.LIBRARIES.resolve(EdgeNode.SHIPPED_JAR.getFileName()))
                .doesNotExist();
    }

    @Test
    void ranksWordsUnderEachInitial() throws Exception {
        cluster.put("/books/lighthouse.txt", Files.readAllBytes(EdgeNode.ROOT.resolve("examples/lighthouse.txt")));
        // Only ICU's dictionaries can cut these.
        cluster.put("/books/far.txt.gz", gzip("東京の天気、東京の空。ภาษาไทย École\n"));
        cluster.put("/books/zoo.txt.zst", ZSTD);
        String call = "words hdfs:///books --all --per initial --format grouped";

        Outcome outcome = edge.hadoopJar(call + " -o hdfs:///words.txt -D mapreduce.job.reduces=2")
                .succeeded();

        assertThat(cluster.text("/words.txt")).contains("\tkeeper(4)", "z\tzebra(2)\n", "東\t東京(2)\n", "\tไทย(1)\n");
        assertThat(new Outcome(0, cluster.text("/words.txt"), outcome.err())).isEqualTo(edge.podium(call));
        assertThat(jobNames()).hasSize(2).endsWith("podium rank");
    }

    @Test
    void ranksFilmsWithAReduceSideJoinThoughAttemptsFail() throws Exception {
        StringBuilder ratings = new StringBuilder("userId,movieId,rating\n");
        StringBuilder movies = new StringBuilder("movieId,title\n");
        for (int row = 0; row < 3000; row++) {
            ratings.append(row + "," + row % 53 + "," + (row % 97 == 0 ? "NA" : row * 7 % 5 + ".5") + "\n");
            movies.append(row < 50 ? row + ",\"Film, part " + row + "\"\n" : "");
        }
        cluster.put("/ml/ratings.csv", ratings.toString());
        cluster.put("/ml/movies.csv", movies.toString());
        String call = "top hdfs:///ml/ratings.csv -g movieId --by avg(rating) --join hdfs:///ml/movies.csv"
                + " --show title --min-count 50 -k 30";

        Outcome outcome = edge.hadoopJar(String.join(
                        " ",
                        call,
                        "-o hdfs:///ml/best.tsv -D podium.join=reduce",
                        Mishaps.FAILING_MAPPER,
                        Mishaps.FAILING_REDUCER))
                .succeeded();

        assertThat(cluster.text("/ml/best.tsv")).contains("Film, part ").hasLineCount(31);
        assertThat(outcome.err()).contains("31 ", "168 ");
        assertThat(new Outcome(0, cluster.text("/ml/best.tsv"), outcome.err())).isEqualTo(edge.podium(call));
        List<String> logs = cluster.containerLogs(jobs().get(jobNames().indexOf("podium join")));
        assertThat(logs.subList(1, logs.size()))
                .anyMatch(log -> log.contains(Mishaps.MAP_FAILURE))
                .anyMatch(log -> log.contains(Mishaps.REDUCE_FAILURE));
    }

    @Test
    void runsAPipelineOnTheLocalEngineWhenAskedTo() throws Exception {
        Files.writeString(home.resolve("a.txt"), "b a b\n");
        Files.writeString(home.resolve("p.yaml"), "steps:\n  counts: words a.txt -k 1 --format jsonl\n");

        assertThat(edge.hadoopJar("run p.yaml --engine local -q"))
                .isEqualTo(new Outcome(0, "{\"rank\":1,\"word\":\"b\",\"count\":2}\n", ""));
        assertThat(jobs()).isEmpty();
    }
}
