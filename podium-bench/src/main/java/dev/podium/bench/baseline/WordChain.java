package dev.podium.bench.baseline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Counts white-space-separated words, and then lists them by falling count under each first letter. */
@SuppressWarnings("SameNameButDifferent") // Mapper and Reducer each have a Context.
final class WordChain {
    private WordChain() {}

    static List<String> run(Chain chain, Path text) throws IOException, InterruptedException, ClassNotFoundException {
        Job count = chain.job(TokenCounterMapper.class, Sum.class, IntWritable.class);
        count.setCombinerClass(Sum.class);
        Path counts = chain.run(count, text);
        Path lists = chain.run(chain.job(ByInitial.class, Lister.class, Text.class), counts);
        return Chain.lines(lists).stream().sorted().toList();
    }

    static final class Sum extends IntSumReducer<Text> {}

    static final class ByInitial extends Mapper<LongWritable, Text, Text, Text> {
        private final Text initial = new Text();

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            initial.set(Character.toString(line.charAt(0)));
            context.write(initial, line);
        }
    }

    static final class Lister extends Reducer<Text, Text, Text, Text> {
        private record Counted(String word, long count) {}

        @Override
        protected void reduce(Text initial, Iterable<Text> lines, Context context)
                throws IOException, InterruptedException {
            List<Counted> words = new ArrayList<>();
            for (Text line : lines) {
                String[] cells = line.toString().split("\t", -1);
                words.add(new Counted(cells[0], Long.parseLong(cells[1])));
            }
            words.sort(Comparator.comparingLong(Counted::count).reversed().thenComparing(Counted::word));
            StringJoiner list = new StringJoiner(" ");
            words.forEach(counted -> list.add(counted.word + "(" + counted.count + ")"));
            context.write(initial, new Text(list.toString()));
        }
    }
}
