package dev.podium.hadoop.job;

import dev.podium.internal.read.Range;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** Ranges of one feed for one map task: a part of a large file, or many small files. */
public final class RangeSplit extends InputSplit implements Writable, Serializable {
    private final List<Range> ranges = new ArrayList<>();
    private long length;
    private String[] hosts = {};

    public void add(Range range, long bytes) {
        ranges.add(range);
        length += bytes;
    }

    public void prefer(String[] newHosts) {
        hosts = newHosts;
    }

    List<Range> ranges() {
        return ranges;
    }

    @Override
    public long getLength() {
        return length;
    }

    @Override
    public String[] getLocations() {
        return hosts;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong(length);
        out.writeInt(ranges.size());
        for (Range range : ranges) {
            Work.writeRange(range, out);
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        length = in.readLong();
        ranges.clear();
        for (int left = in.readInt(); left > 0; left--) {
            ranges.add(Work.readRange(in));
        }
    }
}
