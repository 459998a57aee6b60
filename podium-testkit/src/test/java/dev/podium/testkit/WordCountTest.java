package dev.podium.testkit;

import static dev.podium.testkit.MapReduceDriver.newMapReduceDriver;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.Test;

class WordCountTest {
    @Test
    void countsWords() throws IOException {
        newMapReduceDriver(new TokenCounterMapper(), new IntSumReducer<Text>())
                .withCombiner(new IntSumReducer<>())
                .withInput(new LongWritable(0), new Text("to be or not to be"))
                .withOutput(new Text("be"), new IntWritable(2))
                .withOutput(new Text("not"), new IntWritable(1))
                .withOutput(new Text("or"), new IntWritable(1))
                .withOutput(new Text("to"), new IntWritable(2))
                .withCounter(TaskCounter.COMBINE_OUTPUT_RECORDS, 4)
                .runTest();
    }
}
