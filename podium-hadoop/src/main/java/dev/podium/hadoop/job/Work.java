package dev.podium.hadoop.job;

import dev.podium.internal.read.Range;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** What a mapper is given: a range of an input to scan, or else a page of the previous job's tuples. */
public final class Work implements Writable {
    private @Nullable Range range;
    private BytesWritable page = new BytesWritable();

    public Work set(Range newRange) {
        range = newRange;
        return this;
    }

    public Work set(BytesWritable newPage) {
        range = null;
        page = newPage;
        return this;
    }

    @Nullable
    Range range() {
        return range;
    }

    BytesWritable page() {
        return page;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeBoolean(range != null);
        if (range != null) {
            writeRange(range, out);
        } else {
            page.write(out);
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        range = in.readBoolean() ? readRange(in) : null;
        if (range == null) {
            page.readFields(in);
        }
    }

    static void writeRange(Range range, DataOutput out) throws IOException {
        out.writeInt(range.file());
        out.writeLong(range.from());
        out.writeLong(range.to());
        out.writeBoolean(range.exact());
    }

    static Range readRange(DataInput in) throws IOException {
        return new Range(in.readInt(), in.readLong(), in.readLong(), in.readBoolean());
    }
}
