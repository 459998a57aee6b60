package dev.podium.bench.baseline;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Totals the ratings of each film, joins the titles in a reducer, and keeps the 30 best with 50 ratings or more. */
@SuppressWarnings("SameNameButDifferent") // Mapper and Reducer each have a Context.
final class FilmChain {
    private static final int KEPT = 30;
    private static final int MIN_COUNT = 50;

    private FilmChain() {}

    static List<String> run(Chain chain, Path ratings, Path movies)
            throws IOException, InterruptedException, ClassNotFoundException {
        Job total = chain.job(RatingMapper.class, Adder.class, Total.class);
        total.setCombinerClass(Adder.class);
        Path totals = chain.run(total, ratings);
        Path joined = chain.run(chain.job(Tagger.class, Joiner.class, Text.class), totals, movies);
        Job top = chain.job(BestMapper.class, BestReducer.class, Text.class);
        top.setNumReduceTasks(1);
        return Chain.lines(chain.run(top, joined));
    }

    static final class Total implements Writable {
        double sum;
        long count;

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeDouble(sum);
            out.writeLong(count);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            sum = in.readDouble();
            count = in.readLong();
        }

        /** Returns the average and the count, as the later jobs read them. */
        @Override
        public String toString() {
            return sum / count + "\t" + count;
        }
    }

    static final class RatingMapper extends Mapper<LongWritable, Text, Text, Total> {
        private final Text film = new Text();
        private final Total total = new Total();

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            if (offset.get() > 0) {
                String[] cells = line.toString().split(",", -1);
                film.set(cells[1]);
                total.sum = Double.parseDouble(cells[2]);
                total.count = 1;
                context.write(film, total);
            }
        }
    }

    static final class Adder extends Reducer<Text, Total, Text, Total> {
        @Override
        protected void reduce(Text film, Iterable<Total> parts, Context context)
                throws IOException, InterruptedException {
            Total total = new Total();
            for (Total part : parts) {
                total.sum += part.sum;
                total.count += part.count;
            }
            context.write(film, total);
        }
    }

    /** Marks a title with T, and an average with A. */
    static final class Tagger extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text text, Context context) throws IOException, InterruptedException {
            String line = text.toString();
            if (((FileSplit) context.getInputSplit()).getPath().getName().startsWith("part-")) {
                String[] cells = line.split("\t", 2);
                context.write(new Text(cells[0]), new Text("A" + cells[1]));
            } else if (offset.get() > 0) {
                String title = line.substring(line.indexOf(',') + 1, line.lastIndexOf(','));
                if (title.startsWith("\"")) {
                    title = title.substring(1, title.length() - 1).replace("\"\"", "\"");
                }
                context.write(new Text(line.substring(0, line.indexOf(','))), new Text("T" + title));
            }
        }
    }

    static final class Joiner extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text film, Iterable<Text> tagged, Context context)
                throws IOException, InterruptedException {
            Map<Character, String> sides = new HashMap<>();
            tagged.forEach(
                    side -> sides.put((char) side.charAt(0), side.toString().substring(1)));
            if (sides.containsKey('A')) {
                context.write(film, new Text(sides.getOrDefault('T', "") + "\t" + sides.get('A')));
            }
        }
    }

    /** Keeps the best of the joined lines that it is shown. */
    private static final class Best {
        private record Film(long id, double average, long count, String cells) {}

        private final TreeSet<Film> films = new TreeSet<>(Comparator.comparingDouble(Film::average)
                .thenComparingLong(Film::count)
                .reversed()
                .thenComparingLong(Film::id));

        void offer(String line) {
            String[] cells = line.split("\t", -1);
            Film film = new Film(
                    Long.parseLong(cells[0]),
                    Double.parseDouble(cells[2]),
                    Long.parseLong(cells[3]),
                    line.substring(cells[0].length() + 1));
            if (film.count >= MIN_COUNT && films.add(film) && films.size() > KEPT) {
                films.pollLast();
            }
        }

        void write(TaskInputOutputContext<?, ?, Text, Text> context) throws IOException, InterruptedException {
            for (Film film : films) {
                context.write(new Text(Long.toString(film.id)), new Text(film.cells));
            }
        }
    }

    static final class BestMapper extends Mapper<LongWritable, Text, Text, Text> {
        private final Best best = new Best();

        @Override
        protected void map(LongWritable offset, Text line, Context context) {
            best.offer(line.toString());
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            best.write(context);
        }
    }

    static final class BestReducer extends Reducer<Text, Text, Text, Text> {
        private final Best best = new Best();

        @Override
        protected void reduce(Text film, Iterable<Text> cells, Context context) {
            cells.forEach(rest -> best.offer(film + "\t" + rest));
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            best.write(context);
        }
    }
}
