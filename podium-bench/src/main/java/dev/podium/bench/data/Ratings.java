package dev.podium.bench.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/** Ratings shaped like MovieLens: sorted by user and film, with a few films rated very often and most rarely. */
final class Ratings implements Rows {
    private static final int FILMS = 60_000;
    private static final List<String> GENRES = List.of(
            "Action",
            "Adventure",
            "Animation",
            "Children",
            "Comedy",
            "Crime",
            "Documentary",
            "Drama",
            "Fantasy",
            "Film-Noir",
            "Horror",
            "IMAX",
            "Musical",
            "Mystery",
            "Romance",
            "Sci-Fi",
            "Thriller",
            "War",
            "Western");

    private final SplittableRandom random;
    private final Zipf popularity = new Zipf(FILMS, 2, 400);
    private final int[] filmOfRank;
    private final int[] ids = new int[FILMS];
    private final double[] quality = new double[FILMS];
    private int user;

    Ratings(SplittableRandom random) {
        this.random = random;
        long[] order = new long[FILMS];
        for (int film = 0, id = 0; film < FILMS; film++) {
            id += film < 10_000 ? 1 : random.nextInt(1, 8);
            ids[film] = id;
            quality[film] = 4.5 + 2 * (random.nextDouble() + random.nextDouble());
            // Older films, with their small ids, tend to be the popular ones.
            order[film] = (long) (film * random.nextDouble(0.02, 1) + random.nextInt(2000)) << 32 | film;
        }
        filmOfRank =
                Arrays.stream(order).sorted().mapToInt(entry -> (int) entry).toArray();
    }

    void writeFilms(Path file) throws IOException {
        try (Sink out = new Sink(file)) {
            out.put("movieId,title,genres\n");
            for (int id : ids) {
                String name = Script.LATIN.name(random.nextInt(1, 5), random);
                String year = " (" + random.nextInt(1920, 2024) + ")";
                String title = random.nextInt(5) == 0 ? "\"" + name + ", The" + year + "\"" : name + year;
                Set<String> genres = new TreeSet<>();
                for (int left = random.nextInt(1, 5); left > 0; left--) {
                    genres.add(GENRES.get(random.nextInt(GENRES.size())));
                }
                out.number(id)
                        .put(',')
                        .put(title)
                        .put(',')
                        .put(String.join("|", genres))
                        .put('\n');
            }
        }
    }

    @Override
    public void header(Sink out) throws IOException {
        out.put("userId,movieId,rating,timestamp\n");
    }

    @Override
    public void next(Sink out) throws IOException {
        user++;
        int[] films = new int[(int) (20 * StrictMath.exp(4.6 * random.nextDouble() * random.nextDouble() + 0.4))];
        Arrays.setAll(films, unused -> filmOfRank[popularity.next(random)]);
        Arrays.sort(films);
        long joined = random.nextLong(820_000_000, 1_690_000_000);
        int active = 1 << random.nextInt(10, 25);
        for (int i = 0; i < films.length; i++) {
            if (i == 0 || films[i] != films[i - 1]) {
                double opinion = quality[films[i]] + 5 * (random.nextDouble() + random.nextDouble() - 1);
                long halves = Math.max(1, Math.min(10, Math.round(opinion)));
                out.number(user).put(',').number(ids[films[i]]).put(',');
                out.number(halves / 2).put('.').number(halves % 2 * 5).put(',');
                out.number(joined + random.nextInt(active)).put('\n');
            }
        }
    }
}
