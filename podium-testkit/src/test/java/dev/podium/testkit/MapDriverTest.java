package dev.podium.testkit;

import static dev.podium.testkit.MapDriver.newMapDriver;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.Test;

class MapDriverTest {
    private static final IntWritable ONE = new IntWritable(1);

    enum Seen {
        LINES,
        NOTHING
    }

    static class Narrator extends Mapper<IntWritable, Text, Text, IntWritable> {
        @Override
        protected void setup(Context context) throws IOException, InterruptedException {
            context.write(new Text(context.getConfiguration().get("greeting", "setup")), ONE);
        }

        @Override
        protected void map(IntWritable key, Text value, Context context) throws IOException, InterruptedException {
            context.getCounter(Seen.LINES).increment(1);
            context.getCounter("text", "bytes").increment(value.getLength());
            if (value.getLength() == 0) {
                throw new IOException("empty");
            }
            context.write(value, key);
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            context.getCounter("text", "cleanups").increment(1);
            context.write(
                    new Text(((FileSplit) context.getInputSplit()).getPath().getName()), ONE);
        }
    }

    static class NoEquals implements Writable {
        int number;

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            number = in.readInt();
        }
    }

    static class ReadsTooLittle extends NoEquals {
        @Override
        public void readFields(DataInput in) {}
    }

    private static MapDriver<Object, Object, Object, Object> identity() {
        return new MapDriver<>(new Mapper<>());
    }

    @Test
    void runsSetupAndCleanupWithSettingsSplitAndCounters() throws IOException {
        var driver = newMapDriver(new Narrator())
                .withMapInputPath(new org.apache.hadoop.fs.Path("/books/a.txt"))
                .withAll(List.of(new Pair<>(ONE, new Text("abc"))))
                .withAllOutput(List.of(new Pair<>(new Text("hello"), ONE), new Pair<>(new Text("abc"), ONE)))
                .withOutput(new Text("a.txt"), ONE)
                .withCounter(Seen.LINES, 1)
                .withCounter(Seen.NOTHING, 0)
                .withCounter("text", "bytes", 3);
        driver.getConfiguration().set("greeting", "hello");
        driver.runTest();
        driver.runTest();
        assertThat(driver.getCounters()
                        .findCounter(TaskCounter.MAP_OUTPUT_RECORDS)
                        .getValue())
                .isEqualTo(3);
    }

    @Test
    void cleansUpAfterAFailureAndPassesItOn() {
        var driver = newMapDriver(new Narrator()).withInput(ONE, new Text());
        assertThatThrownBy(driver::run).isInstanceOf(IOException.class).hasMessage("empty");
        assertThat(driver.getCounters().findCounter("text", "cleanups").getValue())
                .isEqualTo(1);
    }

    @Test
    void reusesInputObjectsAndCopiesOutputs() throws IOException {
        List<Text> kept = new ArrayList<>();
        Text text = new Text("a");
        var driver = newMapDriver(new Mapper<IntWritable, Text, IntWritable, Text>() {
            @Override
            protected void map(IntWritable key, Text value, Context context) throws IOException, InterruptedException {
                kept.add(value);
                context.write(key, value);
            }
        });
        driver.withInput(ONE, text);
        text.set("b");
        assertThat(driver.withInput(ONE, text).run()).hasToString("[(1, a), (1, b)]");
        assertThat(kept).hasToString("[b, b]");
    }

    @Test
    void checksOrderUnlessToldNotTo() throws IOException {
        var driver = identity()
                .withInput("a", 1)
                .withInput("b", null)
                .withOutput("b", null)
                .withOutput("a", 1);
        driver.runTest(false);
        assertThatThrownBy(driver::runTest)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("at 0: expected (b, null), got (a, 1)");
    }

    @Test
    void listsWhatIsMissingUnexpectedAndMiscounted() {
        var driver = identity()
                .withInput("a", 1)
                .withInput("a", 1)
                .withOutput("a", 1)
                .withOutput("b\t", 2)
                .withCounter("g", "n", 5);
        assertThatThrownBy(() -> driver.runTest(false)).hasMessage("""
                Expected 2 output(s) and got 2.
                  missing at 1: (b\\t, 2)
                  unexpected at 1: (a, 1)
                Counter (g, n) is 0, not 5.""");
    }

    @Test
    void namesClassesWhenOutputsPrintAlike() {
        var driver = identity().withInput(ONE, ONE).withOutput(ONE, new LongWritable(1));
        assertThatThrownBy(driver::runTest)
                .hasMessageContainingAll("of (IntWritable, LongWritable)", "of (IntWritable, IntWritable)");
    }

    @Test
    void comparesWritablesWithoutEqualsByTheirBytes() throws IOException {
        NoEquals other = new NoEquals();
        identity().withInput(ONE, new NoEquals()).withOutput(ONE, other).runTest();
        other.number = 2;
        assertThatThrownBy(identity().withInput(ONE, new NoEquals()).withOutput(ONE, other)::runTest)
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void catchesAWritableThatReadsLessThanItWrote() {
        assertThatThrownBy(identity().withInput(ONE, new ReadsTooLittle())::run)
                .hasMessageContaining("cannot read back");
    }

    @Test
    void asksForAMapper() {
        assertThatThrownBy(newMapDriver()::run).hasMessage("Call withMapper before running.");
    }
}
