package dev.podium.bench.data;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.file.PathUtils;

/** The inputs. Each is a folder with one large file or subfolder, and perhaps a lookup. */
public enum Dataset {
    RATINGS("ratings.csv"),
    SMALL_FILES("parts"),
    WORDS("words.txt"),
    ENGLISH("prose.txt"),
    KOREAN("prose.txt"),
    RUSSIAN("prose.txt"),
    LINES("lines.txt"),
    LOG("access.log"),
    GZIP("access.log.gz"),
    ZSTD("access.log.zst"),
    SALES("sales.csv"),
    CUSTOMERS("sales.csv"),
    QUOTED("sales.csv"),
    JSONL("sales.jsonl"),
    WIDE("wide.csv"),
    KEYS("keys.csv"),
    KEYS_TENFOLD("keys.csv");

    /** Part of the folders' names. Raise it when a generator changes, so that old data is not taken for new. */
    private static final int VERSION = 1;

    private final String file;

    Dataset(String file) {
        this.file = file;
    }

    /** Returns the name of the large file or subfolder. */
    public String file() {
        return file;
    }

    /** Returns how many different keys {@link #KEYS} has: 10 million, unless the size is below 1 GB. */
    public static long distinctKeys(long size) {
        return Math.min(10_000_000, size / 100);
    }

    /** Returns this dataset's folder under {@code cache}, which is generated, whole or not at all, if it is absent. */
    public Path in(Path cache, long seed, long size) throws IOException {
        Path parent = cache.resolve("v" + VERSION + "-seed" + seed + "-size" + size);
        Path folder = parent.resolve(name().toLowerCase(Locale.ROOT));
        if (!Files.isDirectory(folder)) {
            Path partial = parent.resolve(folder.getFileName() + ".partial");
            if (Files.exists(partial)) {
                PathUtils.deleteDirectory(partial);
            }
            generate(Files.createDirectories(partial), new SplittableRandom(seed), size);
            Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
        }
        return folder;
    }

    private void generate(Path folder, SplittableRandom random, long size) throws IOException {
        Path path = folder.resolve(file);
        switch (this) {
            case RATINGS -> ratings(folder, random).write(path, size);
            case SMALL_FILES -> {
                Ratings ratings = ratings(folder, random);
                long files = Math.min(10_000, 1 + size / 10_000);
                Files.createDirectory(path);
                for (int part = 0; part < files; part++) {
                    ratings.write(path.resolve("part-" + part + ".csv"), size / files);
                }
            }
            case WORDS -> new Words(random, size).write(path, size);
            case ENGLISH -> new Prose(Script.LATIN, 300_000, random, size).write(path, size);
            case KOREAN -> new Prose(Script.HANGUL, 1_000_000, random, size).write(path, size);
            case RUSSIAN -> new Prose(Script.CYRILLIC, 700_000, random, size).write(path, size);
            case LINES -> {
                Pool lines = new Pool(Pool.scaled(1_000_000, size), 1, 2, unused -> AccessLog.path(random));
                Rows rows = out -> out.put(lines.next(random)).put('\n');
                rows.write(path, size);
            }
            case LOG -> new AccessLog(random, size).write(path, size);
            case GZIP ->
                new AccessLog(random, size).write(new GZIPOutputStream(Files.newOutputStream(path), 1 << 16), size);
            case ZSTD -> new AccessLog(random, size).write(new ZstdOutputStream(Files.newOutputStream(path)), size);
            case SALES -> new Sales(Sales.Style.CSV, Sales.customersFor(size), random).write(path, size);
            case CUSTOMERS -> {
                Sales sales = new Sales(Sales.Style.CSV, (int) Math.min(5_000_000, 1 + size / 200), random);
                sales.writeCustomers(folder.resolve("customers.csv"));
                sales.write(path, size);
            }
            case QUOTED -> new Sales(Sales.Style.ALL_QUOTED, Sales.customersFor(size), random).write(path, size);
            case JSONL -> new Sales(Sales.Style.JSON, Sales.customersFor(size), random).write(path, size);
            case WIDE -> new WideTable(random).write(path, size);
            case KEYS -> DistinctKeys.write(path, distinctKeys(size), random);
            case KEYS_TENFOLD -> DistinctKeys.write(path, 10 * distinctKeys(size), random);
        }
    }

    private static Ratings ratings(Path folder, SplittableRandom random) throws IOException {
        Ratings ratings = new Ratings(random);
        ratings.writeFilms(folder.resolve("movies.csv"));
        return ratings;
    }
}
