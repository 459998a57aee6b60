package dev.podium.bench.data;

import java.io.IOException;
import java.util.SplittableRandom;

/** A combined-format log, in which visitors' requests interleave. Referers are long URLs. */
final class AccessLog implements Rows {
    private static final int[] STATUSES = {
        200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 304, 304, 302, 404
    };

    private final SplittableRandom random;
    private final Pool addresses;
    private final Pool paths;
    private final Pool referers;
    private final Pool agents;
    private long millis;

    AccessLog(SplittableRandom random, long size) {
        this.random = random;
        addresses = new Pool(
                Pool.scaled(250_000, size),
                1,
                5,
                unused -> random.nextInt(1, 224) + "." + random.nextInt(256) + "." + random.nextInt(256) + "."
                        + random.nextInt(1, 255));
        paths = new Pool(Pool.scaled(100_000, size), 1, 2, unused -> path(random));
        referers = new Pool(
                Pool.scaled(300_000, size),
                0.9,
                2,
                unused -> "https://www.example.com" + path(random) + "?utm_source=" + Script.LATIN.word(random)
                        + "&session=" + Long.toHexString(random.nextLong()));
        agents = new Pool(
                1000,
                1.2,
                2,
                unused -> "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/"
                        + random.nextInt(90, 140) + ".0." + random.nextInt(7000) + ".0");
    }

    static String path(SplittableRandom random) {
        StringBuilder path = new StringBuilder();
        for (int depth = random.nextInt(1, 5); depth > 0; depth--) {
            path.append('/').append(Script.LATIN.word(random));
        }
        return path + (random.nextBoolean() ? ".html" : "");
    }

    @Override
    public void next(Sink out) throws IOException {
        millis += random.nextInt(200);
        long second = millis / 1000;
        out.put(addresses.next(random))
                .put(" - - [")
                .padded(1 + second / 86_400 % 31, 2)
                .put("/Mar/2024:");
        out.padded(second / 3600 % 24, 2)
                .put(':')
                .padded(second / 60 % 60, 2)
                .put(':')
                .padded(second % 60, 2);
        out.put(random.nextInt(10) == 0 ? " +0000] \"POST " : " +0000] \"GET ").put(paths.next(random));
        if (random.nextInt(5) == 0) {
            out.put("?page=").number(random.nextInt(100));
        }
        out.put(" HTTP/1.1\" ")
                .number(STATUSES[random.nextInt(STATUSES.length)])
                .put(' ');
        out.number(random.nextInt(1 << random.nextInt(8, 18))).put(" \"");
        if (random.nextInt(3) == 0) {
            out.put('-');
        } else {
            out.put(referers.next(random));
        }
        out.put("\" \"").put(agents.next(random)).put("\"\n");
    }
}
