package dev.podium.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Starts the benchmark. Tables go to standard output, and progress to standard error. */
@CommandLine.Command
public final class Bench implements Callable<Integer> {
    @CommandLine.Mixin
    Options options = new Options();

    private Bench() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Catalog catalog = Catalog.load();
        Map<String, List<String>> suites = suites(catalog);
        if (options.list) {
            suites.forEach((suite, names) -> System.out.println(suite + "\n  " + String.join(" ", names)));
            return 0;
        }
        for (String name : options.only) {
            if (!suites.containsKey(name) && suites.values().stream().noneMatch(names -> names.contains(name))) {
                System.err.println("There is no suite or workload " + name + ". See --list.");
                return 2;
            }
        }
        if (options.runs < 1) {
            System.err.println("--runs must be 1 or more.");
            return 2;
        }
        try {
            return run(new Arena(options, catalog, System.out, System.err));
        } catch (IOException e) {
            System.err.println("The benchmark cannot go on: " + e + "\nSee --help for what it needs.");
            return 1;
        }
    }

    private static int run(Arena arena) throws IOException, InterruptedException {
        describe(arena);
        new PeerSuites(arena).run();
        LocalSuites local = new LocalSuites(arena);
        local.threads();
        local.memory();
        local.api();
        new HadoopSuite(arena).run();
        if (arena.failures.isEmpty()) {
            return 0;
        }
        arena.out.println("\n**Failed:** " + String.join(", ", arena.failures));
        return 1;
    }

    private static Map<String, List<String>> suites(Catalog catalog) {
        Map<String, List<String>> suites = new LinkedHashMap<>();
        for (String suite : PeerSuites.NAMES) {
            suites.put(suite, catalog.suite(suite).stream().map(Workload::name).toList());
        }
        List<String> main = catalog.suite("main").stream().map(Workload::name).toList();
        suites.put("threads", within("threads", main.stream()));
        suites.put("memory", within("memory", Stream.of("keys", "tenfold")));
        suites.put("api", within("api", LibraryUser.JOBS.stream()));
        suites.put("hadoop", within("hadoop", Stream.concat(main.stream(), Stream.of("plain-films", "plain-words"))));
        return suites;
    }

    private static List<String> within(String suite, Stream<String> names) {
        return names.map(name -> suite + ":" + name).toList();
    }

    private static void describe(Arena arena) throws IOException, InterruptedException {
        String processor = Tools.firstLine(List.of("sed", "-n", "s/^model name[^:]*: //p", "/proc/cpuinfo"));
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        arena.out.printf(
                Locale.ROOT,
                "- %s, %d cores, %.0f GB of memory, %s on %s%n",
                processor,
                Runtime.getRuntime().availableProcessors(),
                memory / 1e9,
                System.getProperty("os.name"),
                System.getProperty("os.arch"));
        arena.out.printf(
                Locale.ROOT,
                "- Seed %d. Times are medians of %d runs, and RSS is the highest peak among them.%n",
                arena.options.seed,
                arena.options.runs);
        arena.out.println(
                "- " + Tools.firstLine(arena.tools.podium(List.of("--version"))) + " on Java " + Runtime.version());
    }
}
