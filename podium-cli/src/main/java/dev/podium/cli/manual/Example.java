package dev.podium.cli.manual;

import dev.podium.cli.options.Command;
import java.util.List;

/** A command line that help and the man page show, with what it is for. */
record Example(String purpose, String line) {
    static List<Example> of(Command command) {
        return switch (command) {
            case WORDS ->
                List.of(
                        new Example(
                                "The ten most frequent words, without common English ones",
                                "podium words book.txt --stop-words en"),
                        new Example(
                                "Five words for each first letter, over a whole folder",
                                "podium words books/ --per initial -k 5"),
                        new Example("The words in one column of a table", "podium words reviews.csv --column text"));
            case TOP ->
                List.of(
                        new Example(
                                "The best films among those with 50 ratings or more",
                                "podium top ratings.csv -g movieId --by 'avg(rating)' --min-count 50 \\\n    --join movies.csv --show title"),
                        new Example(
                                "The three largest sales of each store",
                                "podium top sales.csv --by amount --per store -k 3"),
                        new Example(
                                "The pages most often not found",
                                "podium top access.log.gz -g path --where status=404 --show share"),
                        new Example(
                                "The most frequent lines, like sort | uniq -c | sort -rn | head",
                                "cut -d' ' -f1 access.log | podium top"));
            case RUN ->
                List.of(
                        new Example("Run the steps of a pipeline file", "podium run report.yaml"),
                        new Example("Check the file and show its plan", "podium run report.yaml --explain"));
        };
    }
}
