package dev.podium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.cli.console.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Runs typical commands on the examples, so that the launcher can see which classes to archive for a quick start. */
public final class Training {
    private static final String COMMANDS = """
            top ratings.csv -g filmId --by avg(rating) --join films.csv --show title --min-count 5 -k 30
            top ratings.csv -g filmId --by bayes(rating) --join films.csv --per split(genres,'|') --format table
            top sales.csv --by amount --per store -k 3 --format csv -o result.csv
            top sales.csv -g store,month(date) --by sum(amount) --show median(amount),distinct(product) --format json
            top sales.csv -g lower(product) --where amount>5 --where store~a --all --threads 2 --memory 64m
            top sales.csv -g store --by distinct(product)
            top access.log -g path --where status=404 --show share --format html
            top access.log -g ip -D podium.split.bytes=512
            top sales.csv -g store --all -D podium.task.memory=4096 --format jsonl
            top result.csv.gz -g store
            top result.jsonl -g store --by avg(amount)
            top
            words lighthouse.txt --tokens whitespace --keep-case
            words lighthouse.txt --all --per initial --format grouped
            words lighthouse.txt --stop-words en --format markdown
            run words.yaml
            """;

    private Training() {}

    /** Takes the folder of the examples, and an empty folder to write in. Exits with the worst status. */
    public static void main(String[] args) throws IOException {
        Path examples = Path.of(args[0]);
        Path work = Path.of(args[1]);
        try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(work.resolve("result.csv.gz")))) {
            Files.copy(examples.resolve("sales.csv"), gzip);
        }
        Files.writeString(work.resolve("result.jsonl"), "{\"store\":\"a\",\"amount\":1.5}\n", UTF_8);
        Interruption interruption = Interruption.ofCurrentThread();
        int worst = Main.DONE;
        for (String command : COMMANDS.lines().toList()) {
            List<String> words = new ArrayList<>();
            for (String word : command.split(" ", -1)) {
                Path folder = word.startsWith("result.") ? work : examples;
                words.add(word.matches("\\w+\\.[a-z.]+") ? folder.resolve(word).toString() : word);
            }
            worst = Math.max(worst, Main.run(words, Console.ofProcess()));
        }
        interruption.exit(worst);
    }
}
