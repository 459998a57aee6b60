package dev.podium.bench.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Runs {@code words TEXT} or {@code films RATINGS MOVIES}, and prints the answer and the bytes shuffled. */
public final class Baseline {
    private Baseline() {}

    public static void main(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        Path scratch = Files.createTempDirectory("podium-baseline");
        try {
            Chain chain = new Chain(scratch);
            List<String> lines = args[0].equals("words")
                    ? WordChain.run(chain, Path.of(args[1]))
                    : FilmChain.run(chain, Path.of(args[1]), Path.of(args[2]));
            System.out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
            System.out.flush();
            System.err.println("shuffled bytes: " + chain.shuffledBytes());
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }
}
