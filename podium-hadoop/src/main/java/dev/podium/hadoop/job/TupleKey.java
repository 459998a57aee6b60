package dev.podium.hadoop.job;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleBuilder;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.jspecify.annotations.Nullable;

/** The composite key. It is serialised as its length, the length of its group, and bytes that sort as they are. */
public final class TupleKey implements WritableComparable<TupleKey> {
    private static final int HEADER = 8;

    /** A fixed seed, since all mappers must agree. Each group goes through one reducer as a stream, however large. */
    private static final KeyHash HASH = new KeyHash(0);

    private final ByteBuf key = new ByteBuf();
    private int groupLength;

    public TupleKey set(byte[] bytes, int from, int groupEnd, int keyEnd) {
        key.size = 0;
        key.add(bytes, from, keyEnd);
        groupLength = groupEnd - from;
        return this;
    }

    /** Puts a tuple together from this key and a value. */
    public Tuple with(BytesWritable value, TupleBuilder builder) {
        ByteBuf out = builder.begin();
        out.add(key.bytes, 0, groupLength);
        builder.endGroup();
        out.add(key.bytes, groupLength, key.size);
        builder.endKey();
        out.add(value.getBytes(), 0, value.getLength());
        return builder.build();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong((long) key.size << 32 | groupLength);
        out.write(key.bytes, 0, key.size);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        long lengths = in.readLong();
        groupLength = (int) lengths;
        key.size = 0;
        key.reserve((int) (lengths >>> 32));
        key.size = (int) (lengths >>> 32);
        in.readFully(key.bytes, 0, key.size);
    }

    @Override
    public int compareTo(TupleKey other) {
        return Arrays.compareUnsigned(key.bytes, 0, key.size, other.key.bytes, 0, other.key.size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TupleKey that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return (int) HASH.of(key.bytes, 0, key.size);
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(key.bytes, 0, key.size);
    }

    /** Wires the secondary sort: partition and group by the group, and sort by the whole key. */
    public static void configure(Job job) {
        job.setMapOutputKeyClass(TupleKey.class);
        job.setPartitionerClass(ByGroup.class);
        job.setSortComparatorClass(KeyOrder.class);
        job.setGroupingComparatorClass(GroupOrder.class);
    }

    /** Sends all of a group to one reducer. */
    public static final class ByGroup extends Partitioner<TupleKey, BytesWritable> {
        @Override
        public int getPartition(TupleKey key, BytesWritable value, int reducers) {
            return HASH.partition(key.key.bytes, 0, key.groupLength, reducers);
        }
    }

    /** Compares whole keys without deserialising them. */
    public static final class KeyOrder implements RawComparator<TupleKey> {
        @Override
        public int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
            return Arrays.compareUnsigned(a, aFrom + HEADER, aFrom + aLength, b, bFrom + HEADER, bFrom + bLength);
        }

        @Override
        public int compare(TupleKey a, TupleKey b) {
            return a.compareTo(b);
        }
    }

    /** Compares groups without deserialising them. */
    public static final class GroupOrder implements RawComparator<TupleKey> {
        @Override
        public int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
            int aEnd = aFrom + HEADER + WritableComparator.readInt(a, aFrom + 4);
            int bEnd = bFrom + HEADER + WritableComparator.readInt(b, bFrom + 4);
            return Arrays.compareUnsigned(a, aFrom + HEADER, aEnd, b, bFrom + HEADER, bEnd);
        }

        @Override
        public int compare(TupleKey a, TupleKey b) {
            return Arrays.compareUnsigned(a.key.bytes, 0, a.groupLength, b.key.bytes, 0, b.groupLength);
        }
    }
}
