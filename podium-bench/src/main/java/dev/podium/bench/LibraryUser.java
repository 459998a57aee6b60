package dev.podium.bench;

import dev.podium.Output;
import dev.podium.Podium;
import dev.podium.Query;
import dev.podium.model.Format;
import dev.podium.model.Tokens;
import java.nio.file.Path;
import java.util.List;

/** Runs the workload of the given name through the Java API, as a program that embeds Podium would. */
public final class LibraryUser {
    static final List<String> JOBS = List.of("films", "words");

    private LibraryUser() {}

    public static void main(String[] args) {
        Podium.local().write(args[0].equals("films") ? films() : words(), Output.stream(System.out, Format.TSV));
    }

    private static Query films() {
        return Query.top()
                .from(Path.of("ratings.csv"))
                .groupBy("movieId")
                .by("avg(rating)")
                .join(Path.of("movies.csv"))
                .show("title")
                .minCount(50)
                .limit(30);
    }

    private static Query words() {
        return Query.words()
                .from(Path.of("words.txt"))
                .tokens(Tokens.WHITESPACE)
                .keepCase();
    }
}
