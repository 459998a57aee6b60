package dev.podium.bench;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The benchmark's command line. */
@Command(
        name = "bench",
        sortOptions = false,
        usageHelpWidth = 110,
        description = {
            "Times whole processes of Podium, DuckDB and Polars in turn, checks their answers, and prints Markdown tables.",
            "Needs Linux with GNU time, duckdb, and a python that has polars. Exits 1 if a run fails or answers differ."
        })
final class Options {
    @Option(
            names = "--only",
            split = ",",
            paramLabel = "NAME",
            description = "Suites or workloads to run; see --list. The default is all.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--size",
            converter = Size.class,
            description =
                    "Uncompressed bytes of each input, such as 200m. The default is 1100m; all inputs then take 18 GB.")
    long size = 1_100_000_000;

    @Option(names = "--seed", description = "Seed of the generators. The default is ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--runs",
            description = "Timed runs of each tool, after one that warms up. The default is ${DEFAULT-VALUE}.")
    int runs = 5;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where generated inputs are kept. The default is ~/.cache/podium-bench.")
    Path data = Path.of(System.getProperty("user.home"), ".cache", "podium-bench");

    @Option(
            names = "--tools",
            paramLabel = "DIR",
            description = "The folder of duckdb and python, if they are not on the PATH.")
    @Nullable
    Path tools;

    @Option(
            names = "--movielens",
            paramLabel = "DIR",
            description = "MovieLens' ml-latest-small, for the start-up suite.")
    @Nullable
    Path movielens;

    @Option(names = "--chart", paramLabel = "FILE", description = "Write an SVG chart of the main workloads.")
    @Nullable
    Path chart;

    @Option(names = "--podium", paramLabel = "FILE", description = "The launcher to time. The default is ./podium.")
    Path launcher = Path.of(System.getProperty("podium.launcher", "podium"));

    @Option(names = "--list", description = "Print the names that --only takes.")
    boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this help.")
    boolean help;

    /** Reads 500k, 200m or 1.1g, in powers of 1000. */
    static final class Size implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            String number = text.toLowerCase(Locale.ROOT)
                    .replace("k", "e3")
                    .replace("m", "e6")
                    .replace("g", "e9");
            if (!number.matches("\\d+(\\.\\d+)?(e[369])?")) {
                throw new TypeConversionException("'" + text + "' is no size. Write it like 200m or 1.1g.");
            }
            return new BigDecimal(number).longValue();
        }
    }
}
